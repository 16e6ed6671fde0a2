package io.github.pitestfl.bench.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class HistogramTest {
  @Property(tries = 100, seed = "1")
  void everyVariantIsInOneBarAndThoseThatPassAllStandApart(
      @ForAll @IntRange(min = 1, max = 5000) int tests, @ForAll long seed) {
    List<Long> passed = new Random(seed).longs(50, 0, tests + 1).boxed().toList();

    List<Histogram.Bar> bars = Histogram.of("", passed, 0, tests, tests).bars();

    assertThat(bars.stream().mapToLong(Histogram.Bar::count).sum()).isEqualTo(passed.size());
    assertThat(bars).allMatch(bar -> bar.width() > 0);
    assertThat(bars)
        .filteredOn(Histogram.Bar::marked)
        .singleElement()
        .returns(passed.stream().filter(count -> count == tests).count(), Histogram.Bar::count);
  }
}
