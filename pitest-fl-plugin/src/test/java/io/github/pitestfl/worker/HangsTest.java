package io.github.pitestfl.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HangsTest {
  private final Hangs hangs = new Hangs(Set.of("demo/Code"));

  @Test
  void recognizesTheMethodThatNeverReturned() {
    sample("firstTest", "loop", "helper");
    sample("firstTest", "loop");
    assertThat(hangs.isWhereAnotherHung()).isFalse();
    hangs.remember();

    hangs.nextTest();
    sample("secondTest", "loop", "helper");
    sample("secondTest", "loop", "otherHelper");
    assertThat(hangs.isWhereAnotherHung()).isTrue();
  }

  @Test
  void aSlowTestThatOnlyPassesThroughItHasNotHung() {
    sample("firstTest", "loop");
    hangs.remember();

    hangs.nextTest();
    sample("slowTest");
    sample("slowTest", "loop");
    assertThat(hangs.isWhereAnotherHung()).isFalse();
  }

  private void sample(String... fromOutside) {
    List<StackTraceElement> stack =
        new ArrayList<>(List.of(new StackTraceElement("java.lang.Thread", "sleep", null, 0)));
    Stream.of(fromOutside)
        .forEach(method -> stack.add(1, new StackTraceElement("demo.Code", method, null, 0)));
    hangs.sample(stack.toArray(StackTraceElement[]::new));
  }
}
