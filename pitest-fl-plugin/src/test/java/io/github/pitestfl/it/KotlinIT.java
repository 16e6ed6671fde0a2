package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Site;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kotlin gives inlined code line numbers past the end of the file. */
class KotlinIT {
  @Test
  void inlinedCodeRanksWhereItWasWritten(@TempDir Path folder) throws Exception {
    Fixture project = Fixture.copy("kotlin", folder);

    Observed run = Observed.fully(project);

    run.assertFaultLeads("Discounts");
    for (Site site : run.evidence().sites()) {
      assertThat(Files.readAllLines(project.directory().resolve(site.file())))
          .hasSizeGreaterThanOrEqualTo(site.line());
    }
  }
}
