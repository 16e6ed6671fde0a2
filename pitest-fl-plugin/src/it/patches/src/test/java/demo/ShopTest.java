package demo;

import static org.junit.Assert.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

public class ShopTest {
  @Test
  public void snapshotIsIndependent() {
    Basket basket = new Basket(new ArrayList<>(Arrays.asList("tea", "jam")));
    List<String> snapshot = basket.snapshot();
    snapshot.remove("tea");
    assertEquals(2, basket.size());
  }

  @Test
  public void basketSeesItsList() {
    List<String> items = new ArrayList<>();
    Basket basket = new Basket(items);
    items.add("tea");
    assertEquals(1, basket.size());
  }

  @Test
  public void letter() {
    assertEquals(40, Postage.letter());
  }

  @Test
  public void parcel() {
    assertEquals(90, Postage.parcel());
  }

  @Test
  public void sixtyFour() {
    assertEquals("full", Ticket.fare(64));
  }

  @Test
  public void sixtyFive() {
    assertEquals("reduced", Ticket.fare(65));
  }

  @Test
  public void seventy() {
    assertEquals("reduced", Ticket.fare(70));
  }
}
