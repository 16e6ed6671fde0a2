package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every test fails, and there are hundreds of them. */
class ManyFailuresIT {
  @Test
  void explainsSomeFromEachCauseAndSaysWhich(@TempDir Path folder) throws Exception {
    Built built = Fixture.copy("many", folder).localize("-Dfl.timeLimit=120");

    assertThat(built.leaders()).hasSameElementsAs(built.fixture().marked("fault"));
    assertThat(Built.objects(built.ranking(), "failingTests"))
        .hasSize(601)
        .filteredOn(test -> test.get("explained").getAsBoolean())
        .hasSize(24);
    assertThat(built.output()).contains("This explains 24 of the 601 failing tests");
  }
}
