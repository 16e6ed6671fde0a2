package io.github.pitestfl.bench.speed;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.Cli;
import io.github.pitestfl.bench.maven.Usage;
import org.junit.jupiter.api.Test;

class TimingsTest {
  @Test
  void ratioIsTheGeometricMeanAndABoundWhereStockWasStopped() {
    Timings timings = new Timings();
    timings.add("a", Contender.DEFAULT, new Usage(1, 10, 10, 100, false));
    timings.add("a", Contender.STOCK, new Usage(0, 20, 20, 100, false));
    timings.add("b", Contender.DEFAULT, new Usage(1, 10, 10, 100, false));
    timings.add("b", Contender.STOCK, new Usage(137, 80, 80, 100, true));

    assertThat(new Cli(0, timings.toString(), "").row("stock PIT, full matrix / pitest-fl"))
        .endsWith("2", ">4.00x", ">4.00x", "1.00x");
  }
}
