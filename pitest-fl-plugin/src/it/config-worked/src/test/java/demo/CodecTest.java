package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CodecTest {

  @Test
  void decodes() throws Exception {
    assertEquals("\u00e9", Codec.run("decode", new byte[] {-61, -87}));
  }

  @Test
  void measures() throws Exception {
    assertEquals(2, Codec.run("\u00e9", null));
  }

  @Test
  void hasAName() throws Exception {
    assertEquals("codec", Codec.run("name", null));
  }
}
