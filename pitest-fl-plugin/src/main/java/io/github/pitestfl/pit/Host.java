package io.github.pitestfl.pit;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.localize.Build;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.pitest.mutationtest.config.ReportOptions;

/** What started PIT, and so knows the project. */
interface Host {
  String SKIPS_FAILING = "skipFailingTests is set";

  /** Properties of any name; a later layer overrides an earlier one. */
  List<Properties> options();

  Optional<String> reasonToStepAside();

  /** Whether other modules are built in the same run. */
  boolean isOneOfMany();

  Build build();

  /** A reason to think that the suite is red after all. */
  default Optional<String> doubtAboutGreen(Build build) {
    return Optional.empty();
  }

  static Host of(ReportOptions pit) {
    boolean inMaven =
        Host.class.getClassLoader().getResource("org/apache/maven/execution/MavenSession.class")
            != null;
    return (inMaven ? UnderMaven.find(pit) : Optional.<Host>empty())
        .orElseGet(() -> new CommandLine(pit));
  }

  static List<Properties> options(ReportOptions pit) {
    return List.of(
        requireNonNullElse(pit.getFreeFormProperties(), new Properties()), System.getProperties());
  }
}
