package demo;

import static org.junit.Assert.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ObjectInputStream;
import java.util.Base64;
import org.junit.Test;

public class TicketTest {
  @Test
  public void costs() {
    assertEquals(15, new Ticket(3).price(5));
  }

  @Test
  public void members() {
    new Ticket(1).price(1);
    assertEquals(1, Ticket.class.getDeclaredMethods().length);
    assertEquals(1, Ticket.class.getDeclaredFields().length);
  }

  @Test
  public void serialForm() throws Exception {
    byte[] saved =
        Base64.getDecoder().decode("rO0ABXNyAAtkZW1vLlRpY2tldMZB8Ugr/CJ6AgABSQAFc2VhdHN4cAAAAAM=");
    try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(saved))) {
      ((Ticket) in.readObject()).price(1);
    }
  }
}
