package subjects;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SortedListTest {
  /** Every list of up to three of the numbers 1, 2 and 3. */
  static Stream<List<Integer>> lists() {
    return IntStream.rangeClosed(0, 333)
        .mapToObj(number -> number == 0 ? "" : Integer.toString(number))
        .filter(digits -> digits.matches("[1-3]*"))
        .map(digits -> digits.chars().map(digit -> digit - '0').boxed().toList());
  }

  @ParameterizedTest
  @MethodSource("lists")
  void insertsInOrder(List<Integer> values) {
    assertHolds(values.stream(), of(values));
  }

  @ParameterizedTest
  @MethodSource("lists")
  void removesEveryTwo(List<Integer> values) {
    assertHolds(values.stream().filter(value -> value != 2), SortedList.remove(of(values), 2));
  }

  @ParameterizedTest
  @MethodSource("lists")
  void mergesItsHalves(List<Integer> values) {
    int half = values.size() / 2;
    SortedList left = of(values.subList(0, half));
    SortedList right = of(values.subList(half, values.size()));
    assertHolds(values.stream(), SortedList.merge(left, right));
  }

  private static SortedList of(List<Integer> values) {
    SortedList list = null;
    for (int value : values) {
      list = SortedList.insert(list, value);
    }
    return list;
  }

  private static void assertHolds(Stream<Integer> expected, SortedList list) {
    assertEquals(expected.sorted().toList().toString(), SortedList.show(list));
  }
}
