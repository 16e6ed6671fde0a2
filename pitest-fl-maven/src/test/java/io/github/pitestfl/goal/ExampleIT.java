package io.github.pitestfl.goal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.it.Built;
import io.github.pitestfl.it.Fixture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README's first command. */
class ExampleIT {
  private static final Path EXAMPLE = Path.of("../maven-example");

  @Test
  void patchesAllThreeFaultsAndEndsGreen(@TempDir Path folder) throws Exception {
    try (Stream<Path> files = Files.walk(EXAMPLE)) {
      for (Path file : files.filter(each -> !each.startsWith(EXAMPLE.resolve("target"))).toList()) {
        Files.copy(file, folder.resolve("example").resolve(EXAMPLE.relativize(file)).normalize());
      }
    }

    Built built =
        Product.maven(
            new Fixture(folder.resolve("example")), "test-compile", "pitest:mutationCoverage");

    assertThat(built.exitCode()).as(built.output()).isZero();
    assertThat(built.output())
        .containsPattern("1\\. src/main/resources/shop.properties:\\d+")
        .contains(
            "+ invoice.rounding=HALF_UP",
            "+ int points = eligible / 100;",
            "+ if (orderValue >= FREE_FROM) {");
  }
}
