package demo;

import static org.junit.Assert.assertEquals;

import org.junit.runner.RunWith;

@RunWith(CheckRunner.class)
public class AreaTest {
  public void checkSquare() {
    assertEquals(4, new Area().of(2, 2));
  }

  public void checkOblong() {
    assertEquals(15, new Area().of(3, 5));
  }
}
