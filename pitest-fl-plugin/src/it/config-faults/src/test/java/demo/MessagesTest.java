package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class MessagesTest {

  @Test
  void greets() {
    assertEquals("Hello, Ann!", Messages.say(Locale.ROOT, "hello", "Ann"));
  }

  @Test
  void thanks() {
    assertEquals("Thanks", Messages.say(Locale.ROOT, "thanks"));
  }

  @Test
  void greetsInGerman() {
    assertEquals("Gr\u00fc\u00df dich, Ann!", Messages.say(Locale.GERMAN, "hello", "Ann"));
  }

  @Test
  void fallsBackToEnglish() {
    assertEquals("Goodbye, Ann", Messages.say(Locale.GERMAN, "bye", "Ann"));
  }

  @Test
  void thanksInGerman() {
    assertEquals("Danke", Messages.say(Locale.GERMAN, "thanks"));
  }
}
