package io.github.pitestfl.bench.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreconditionsIT {
  @TempDir Path folder;

  @Test
  void seededFaultIsAmongTheSuspectsOfItsSavedRun() {
    Path projects = folder.resolve("projects");
    Path out = folder.resolve("out");
    Cli.succeed("seed", "decisions", projects);
    Cli.succeed("accuracy", projects, "--only", "loan-01", "--out", out, "-Dfl.timeLimit=0");

    Cli report = Cli.succeed("preconditions", out);

    assertThat(report.row("loan-01-operator").get(2)).isEqualTo("yes");
    assertThat(report.row("It answers")).endsWith("1");
    assertThat(Double.parseDouble(report.row("Mean suspect lines").get(1)))
        .isPositive()
        .isLessThan(Double.parseDouble(report.row("Before clearing: mean suspect lines").get(1)));
  }
}
