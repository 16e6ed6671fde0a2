package io.github.pitestfl.bench.speed;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.Cli;
import io.github.pitestfl.bench.maven.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimingsTest {
  @Test
  void ratioIsTheGeometricMeanAndABoundWhereStockWasStopped() {
    Timings timings = new Timings();
    timings.add("a", Contender.DEFAULT, run(10, new Work(7, 2)));
    timings.add("a", Contender.STOCK, run(20, new Work(7, 8)));
    timings.add("b", Contender.DEFAULT, run(10, new Work(7, 2)));
    timings.add("b", Contender.STOCK, new Measurement(new Usage(137, 80, 80, 100, true), null));

    assertThat(new Cli(0, timings.toString(), "").row("stock PIT, full matrix / pitest-fl"))
        .endsWith("2", ">4.00x", ">4.00x", "1.00x", "");
  }

  @Test
  void executorsAreComparedByTheirOwnTimes(@TempDir Path folder) throws IOException {
    Path log =
        Files.writeString(
            folder.resolve("log"),
            """
            > build mutation tests : < 1 second
            > run mutation analysis : 1 minutes and 30 seconds
            > Total  : 1 minutes and 34 seconds
            >> Generated 142 mutations Killed 130 (92%)
            """);
    Timings timings = new Timings();
    timings.add("a", Contender.MATCHED_FULL, run(10, new Work(300, 3)));
    timings.add("a", Contender.MATCHED_STOCK, run(100, Work.inPitLog(log).orElseThrow()));

    Cli printed = new Cli(0, timings.toString(), "");
    assertThat(printed.row("a: stock PIT, matched mutants")).endsWith("142", "90.0");
    assertThat(printed.row("stock PIT, matched mutants / pitest-fl, PIT's operators"))
        .endsWith("10.00x", "10.00x", "1.00x", "30.00x");
  }

  private static Measurement run(double seconds, Work work) {
    return new Measurement(new Usage(0, seconds, seconds, 100, false), work);
  }
}
