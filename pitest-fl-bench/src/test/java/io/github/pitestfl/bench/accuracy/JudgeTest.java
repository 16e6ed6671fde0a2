package io.github.pitestfl.bench.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.corpus.Ranks;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class JudgeTest {
  @Test
  void tiesWithInnocentLinesCountAgainstTheLocalizer() {
    assertThat(Judge.rank(Map.of("a", 1.0, "b", 1.0, "c", 2.0, "d", 0.5), List.of("a")))
        .isEqualTo(3);
  }

  @Test
  void tiesAmongFaultyLinesDoNot() {
    assertThat(Judge.rank(Map.of("a", 1.0, "b", 1.0, "c", 0.5), List.of("a", "b"))).isEqualTo(1);
  }

  @Test
  void faultWithoutScoreIsUnranked() {
    assertThat(Judge.rank(Map.of("a", 1.0), List.of("b"))).isEqualTo(Ranks.UNRANKED);
  }

  @Property(tries = 200, seed = "1")
  void rankIsThePlaceOfTheFirstFaultWhenInnocentLinesWinTies(
      @ForAll @Size(min = 2, max = 12) List<@IntRange(max = 3) Integer> values) {
    Map<String, Double> scores = new HashMap<>();
    values.forEach(value -> scores.put("line" + scores.size(), (double) value));
    List<String> faulty = List.of("line0", "line1");

    List<Boolean> order =
        scores.keySet().stream()
            .sorted(
                Comparator.<String>comparingDouble(line -> -scores.get(line))
                    .thenComparing(faulty::contains))
            .map(faulty::contains)
            .toList();

    assertThat(Judge.rank(scores, faulty)).isEqualTo(order.indexOf(true) + 1);
  }
}
