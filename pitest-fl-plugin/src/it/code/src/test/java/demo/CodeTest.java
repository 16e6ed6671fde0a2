package demo;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class CodeTest {
  @Test
  public void throwing() {
    assertEquals("Aa", new Initials().of("Ada"));
  }

  @Test
  public void wrapped() {
    assertEquals(80, new Ports().parse("host:80"));
  }

  @Test
  public void tableFirstUse() {
    assertEquals(4, new Squares().of(2));
  }

  @Test
  public void table() {
    assertEquals(25, new Squares().of(5));
  }

  @Test
  public void nickel() {
    assertEquals(5, Coin.NICKEL.cents);
  }

  @Test
  public void dime() {
    assertEquals(10, Coin.DIME.cents);
  }

  @Test
  public void hour() {
    assertEquals(60, Span.HOUR.minutes);
  }

  @Test
  public void day() {
    assertEquals(1440, Span.DAY.minutes);
  }

  @Test
  public void lambdaOfTwo() {
    assertEquals(4, new Twice().of(2));
  }

  @Test
  public void lambda() {
    assertEquals(10, new Twice().of(5));
  }

  @Test
  public void inlinedOnce() {
    assertEquals(24, new Boxes().eggs(2));
  }

  @Test
  public void inlinedAgain() {
    assertTrue(new Boxes().isFull(12));
  }

  @Test
  public void square() {
    assertEquals(9, new Shape.Square(3).area());
  }

  @Test
  public void oblong() {
    assertEquals(15, new Shape.Oblong(3, 5).area());
  }

  @Test
  public void fullPrice() {
    assertEquals("Price: 9\nTo pay: 9\n", new Receipt(9, 0).text());
  }

  @Test
  public void discounted() {
    assertEquals("Price: 9\nTo pay: 7\n", new Receipt(9, 2).text());
  }

  @Test
  public void generatedSource() {
    assertEquals(9, new Shift().of(3, 2));
  }

  @Test
  public void saving() {
    assertEquals(9, Account.builder().income(9).build().balance());
  }

  @Test
  public void spending() {
    assertEquals(7, Account.builder().income(9).spending(2).build().balance());
  }
}
