package demo;

import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.BeforeClass;
import org.junit.Ignore;
import org.junit.Test;

public class ShelfTest {
  private static final List<String> BOOKS = new ArrayList<>();

  @BeforeClass
  public static void addBook() {
    BOOKS.add("atlas");
  }

  @Test
  public void oneBook() {
    assertEquals(1, BOOKS.size());
  }

  @Test
  public void stillOneBook() {
    assertEquals(1, BOOKS.size());
  }

  @Test
  public void empty() {
    assertEquals(9, new Shelf().free(9, List.of()));
  }

  @Test(timeout = 60_000)
  public void inUse() {
    assertEquals(8, new Shelf().free(9, BOOKS));
  }

  @Ignore
  @Test
  public void ignored() {
    assertEquals(0, new Shelf().free(9, BOOKS));
  }

  @Test
  public void assumed() {
    assumeTrue(new Shelf().free(9, BOOKS) < 0);
  }
}
