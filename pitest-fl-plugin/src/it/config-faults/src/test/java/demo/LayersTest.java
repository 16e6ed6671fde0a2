package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class LayersTest {

  @Test
  void takesTheOverride() {
    assertEquals("blue", Layers.colour());
  }

  @Test
  void indents() {
    assertEquals("    x", Layers.indent("x"));
  }

  @Test
  void keepsAMargin() {
    assertTrue(Layers.fits(79));
  }

  @Test
  void refusesAnEmptyBasket() throws Exception {
    assertFalse(Layers.accepts(0));
  }

  @Test
  void refusesAnOverfullBasket() throws Exception {
    assertFalse(Layers.accepts(101));
  }

  @Test
  void acceptsAFullBasket() throws Exception {
    assertTrue(Layers.accepts(100));
  }

  @Test
  void formatsDates() throws Exception {
    assertEquals("2026-03-02", Layers.format(LocalDate.of(2026, 3, 2)));
  }

  @Test
  void roundsHalvesUp() {
    assertEquals(3, Layers.round("2.5", Resources.load("/fixture.properties")));
  }

  @Test
  void weighsInKilos() {
    assertEquals("2 kg", Layers.label(2, "weight"));
  }

  @Test
  void measuresInMetres() {
    assertEquals("2 m", Layers.label(2, "length"));
  }
}
