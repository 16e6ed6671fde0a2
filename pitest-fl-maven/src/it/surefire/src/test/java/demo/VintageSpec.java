package demo;

public class VintageSpec {
  @org.junit.Test
  public void baby() {
    org.junit.Assert.assertEquals(0, Fare.cents(0));
  }
}
