package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.File;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class JvmSpec {
  @Test
  void argLine() {
    assertEquals("yes", System.getProperty("from.property"));
    assertEquals("two words", System.getProperty("quoted"));
    assertEquals("1", System.getProperty("fork"));
    assertEquals("ISO-8859-1", Charset.defaultCharset().name());
  }

  @Test
  void systemProperties() {
    assertEquals("yes", System.getProperty("from.file"));
    assertEquals("pom", System.getProperty("overridden"));
    assertEquals("line", System.getProperty("from.command"));
    assertTrue(new File(System.getProperty("repository")).isDirectory());
    assertTrue(new File(System.getProperty("basedir"), "pom.xml").isFile());
  }

  @Test
  void environmentAndDirectory() {
    assertEquals("north", System.getenv("FARE_ZONE"));
    assertTrue(new File("system.properties").isFile());
  }

  @Test
  void assertionsAreOff() {
    assert false;
  }

  @Test
  void classPath() {
    assertNotNull(getClass().getResource("/system.properties"));
    assertThrows(ClassNotFoundException.class, () -> Class.forName("com.google.gson.Gson"));
  }

  @Test
  void hasAJvmOfItsOwn() {
    assertNull(System.setProperty("taken", "yes"));
  }

  @Test
  @Tag("slow")
  void excludedByItsTag() {
    fail();
  }

  @Test
  @Tag("slow")
  @Tag("wanted")
  void sparedByItsOtherTag() {
    assertEquals(300, Fare.cents(40));
  }
}
