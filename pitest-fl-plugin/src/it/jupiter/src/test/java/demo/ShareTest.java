package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ShareTest {
  private static final ExecutorService POOL = Executors.newCachedThreadPool();

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void onPool() throws Exception {
    assertEquals(4, POOL.submit(() -> new Share().each(12, 3)).get());
  }

  @Test
  @Timeout(60)
  void nothing() {
    assertEquals(0, new Share().each(0, 3));
  }
}
