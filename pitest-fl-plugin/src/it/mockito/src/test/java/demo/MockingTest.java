package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mockStatic;
import static org.mockito.Mockito.spy;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mockito.Mock;
import org.mockito.MockedStatic;
import org.mockito.junit.jupiter.MockitoExtension;

@ExtendWith(MockitoExtension.class)
class MockingTest {
  @Test
  void strict(@Mock Invoice.Prices prices) {
    when(prices.of("tea")).thenReturn(5);
    assertEquals(8, new Invoice().total(prices, false));
  }

  @Test
  void spied() {
    Meter meter = spy(new Meter());
    doReturn(30).when(meter).reading();
    assertEquals(20, meter.used(10));
  }

  @Test
  void notSpied() {
    assertEquals(100, new Meter().used(0));
  }

  @Test
  void mockedStatic() {
    try (MockedStatic<Tax> tax = mockStatic(Tax.class)) {
      tax.when(Tax::rate).thenReturn(7);
      assertEquals(21, new Tax().on(3));
    }
  }

  @Test
  void notMocked() {
    assertEquals(20, Tax.rate());
  }
}
