package io.github.pitestfl.bench.scale;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.Cli;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.report.EvidenceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScaleIT {
  @TempDir Path folder;

  @Test
  void projectFailsAsItsFaultSaysAndHasTheSizeOfItsName() throws IOException {
    Path projects = folder.resolve("projects");
    Path out = folder.resolve("out");
    Cli.succeed("scale", projects, "--dimensions", "trace,failing");

    Cli.succeed("accuracy", projects, "--only", "trace-1x", "--out", out, "-Dfl.timeLimit=0");

    Fault fault = Fault.read(projects.resolve("trace-1x"));
    Evidence evidence = EvidenceFile.read(out.resolve("trace-1x").resolve(EvidenceFile.NAME));
    assertThat(evidence.tests())
        .filteredOn(test -> test.verdict().isFailure())
        .extracting(test -> test.id())
        .isEqualTo(fault.failingTests());
    assertThat(evidence.sites())
        .anyMatch(site -> fault.isAt(site.file(), site.line()))
        .filteredOn(site -> !site.file().equals(fault.file()))
        .hasSize(500);
    assertThat(Files.readAllLines(projects.resolve("trace-1x").resolve(fault.file())))
        .element(fault.faultyLines().get(0) - 1)
        .asString()
        .contains("quantity > 100");
    assertThat(Fault.read(projects.resolve("failing-10x")).failingTests()).hasSize(500);
    assertThat(projects.resolve("tests-1x")).doesNotExist();
  }
}
