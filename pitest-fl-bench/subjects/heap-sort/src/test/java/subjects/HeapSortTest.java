package subjects;

import static org.junit.Assert.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameter;
import org.junit.runners.Parameterized.Parameters;

/** One test for each ordering of 0 to 5 elements, ties included: 1 + 1 + 3 + 13 + 75 + 541. */
@RunWith(Parameterized.class)
public class HeapSortTest {
  private static final int LONGEST = 5;

  @Parameter public String digits;

  @Parameters(name = "input {0}")
  public static List<String> orderings() {
    List<String> orderings = new ArrayList<>();
    extend("", orderings);
    return orderings;
  }

  /** Digits stand for an ordering if they run from 0 up without a gap. */
  private static void extend(String digits, List<String> orderings) {
    long distinct = digits.chars().distinct().count();
    if (digits.chars().allMatch(digit -> digit - '0' < distinct)) {
      orderings.add(digits);
    }
    for (int next = 0; next < LONGEST && digits.length() < LONGEST; next++) {
      extend(digits + next, orderings);
    }
  }

  @Test
  public void sorts() {
    int[] values = digits.chars().map(digit -> digit - '0').toArray();
    int[] expected = values.clone();
    Arrays.sort(expected);

    HeapSort.sort(values);

    assertEquals(Arrays.toString(expected), Arrays.toString(values));
  }
}
