package io.github.pitestfl.bench.speed;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.Cli;
import io.github.pitestfl.bench.Hazards;
import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.report.EvidenceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpeedIT {
  @TempDir Path folder;

  @Test
  void contendersAreMeasuredAndTheirMatricesAgree() throws IOException {
    Path project = Hazards.red(folder);
    String pom = Files.readString(project.resolve("pom.xml"));
    Path out = folder.resolve("out");

    Cli speed = Cli.succeed("speed", project, "--out", out, "--contenders", "stock");
    Cli agree = Cli.succeed("agree", project, "--out", out.resolve("red"));

    assertThat(speed.row("red: stock PIT, full matrix").subList(2, 4))
        .allMatch(figure -> Double.parseDouble(figure) > 0);
    assertThat(Folders.children(project))
        .extracting(child -> child.getFileName().toString())
        .containsExactly("pom.xml", "src", "target");
    assertThat(project.resolve("pom.xml")).hasContent(pom);
    assertThat(agree.out()).doesNotContain("Unmatched");
    assertThat(agree.row("cells that differ")).endsWith("0");

    Path stock = out.resolve("red/stock/mutations.xml");
    Files.writeString(
        stock,
        Files.readString(stock)
            .replace("killingTests", "was")
            .replace("succeedingTests", "killingTests")
            .replace("was>", "succeedingTests>"));
    Agreement inverted =
        new Agreement(
            EvidenceFile.read(out.resolve("red/full/fault-localization/evidence.json")),
            StockMatrix.read(stock));
    Evidence full = EvidenceFile.read(out.resolve("red/full/fault-localization/evidence.json"));
    assertThat(new Consistency(withNothingChanged(full), full).toString())
        .contains("passes only in the default mode");
    assertThat(inverted.holds()).isFalse();
    assertThat(inverted.toString()).contains("HazardsTest#sumsOne passes under PIT");
  }

  private static Evidence withNothingChanged(Evidence evidence) {
    return evidence.withMutants(
        evidence.mutants().stream()
            .map(
                it ->
                    new Mutant(
                        it.site(),
                        it.edit(),
                        it.instruction(),
                        it.reach(),
                        evidence.testsReaching(it),
                        List.of(),
                        false))
            .toList());
  }
}
