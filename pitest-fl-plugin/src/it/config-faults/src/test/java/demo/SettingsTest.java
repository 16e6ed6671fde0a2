package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class SettingsTest {

  @Test
  void hasAName() {
    assertEquals("Caf\u00e9", Settings.name());
  }

  @Test
  void splitsIntoPages() {
    assertEquals(4, Settings.pages(100));
  }

  @Test
  void keepsOneRowOnOnePage() {
    assertEquals(1, Settings.pages(1));
  }

  @Test
  void showsTheBanner() {
    assertTrue(Settings.showsBanner());
  }

  @Test
  void limitsUploads() {
    assertEquals(8388608, Settings.uploadBytes());
  }

  @Test
  void retries() {
    assertEquals(3, Settings.retries());
  }

  @Test
  void listsColumns() {
    assertEquals("id|name|price", Settings.header());
  }

  @Test
  void exportsUnicode() {
    assertEquals(2, Settings.exportedBytes("\u00e9"));
  }

  @Test
  void picksTheTier() {
    assertEquals(Settings.Tier.ROSE_GOLD, Settings.tier());
  }

  @Test
  void timesOut() {
    assertEquals(Duration.ofMinutes(30), Settings.session());
  }

  @Test
  void linksToHelp() {
    assertEquals("https://help.example.com/v2/faq", Settings.help("faq"));
  }

  @Test
  void signsIn() {
    assertEquals("changed", Settings.password());
  }
}
