package io.github.pitestfl.pit;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.localize.Localization;
import io.github.pitestfl.localize.Localizer;
import io.github.pitestfl.localize.Options;
import io.github.pitestfl.report.Reports;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.pitest.mutationtest.config.ConfigurationUpdater;
import org.pitest.mutationtest.config.DatedDirectoryReportDirCreationStrategy;
import org.pitest.mutationtest.config.ExecutionMode;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.plugin.Feature;
import org.pitest.plugin.FeatureSetting;
import org.pitest.util.Verbosity;

/** Runs before PIT does anything: observes the suite, and on a red one does the whole job. */
public final class SuiteObserver implements ConfigurationUpdater {
  @Override
  public void updateConfig(@Nullable FeatureSetting askedFor, ReportOptions pit) {
    Handover.RED.remove();
    Handover.GREEN.remove();
    Reports.clear(Path.of(pit.getReportDir()));
    Optional<MavenModule> maven = Builds.mavenModule();
    Options options =
        Options.from(
            List.of(
                requireNonNullElse(pit.getFreeFormProperties(), new Properties()),
                System.getProperties(),
                maven.map(MavenModule::userProperties).orElseGet(Properties::new)));
    if (askedFor == null && (pit.skipFailingTests() || pit.mode() == ExecutionMode.DRY_RUN)) {
      return;
    }
    Optional<Localization> red = Localizer.run(Builds.of(pit, maven), options, Handover::print);
    if (red.isEmpty()) {
      Handover.GREEN.set(true);
      Handover.print("No test fails, so there is nothing to localize.");
      return;
    }
    leaveOnlyReports(pit, red.get().evidence());
    Handover.RED.set(new Handover(red.get(), options, Path.of(pit.getReportDir())));
  }

  /** PIT then runs no test, makes no mutant and keeps no history, but still calls its listeners. */
  private static void leaveOnlyReports(ReportOptions pit, Evidence evidence) {
    pit.setTargetTests(List.of(name -> false));
    pit.setTargetClasses(PitResults.classNames(evidence));
    pit.setExcludedMethods(List.of("*"));
    pit.setHistoryInputLocation(null);
    pit.setHistoryOutputLocation(null);
    pit.setExportLineCoverage(false);
    pit.setVerbosity(Verbosity.SILENT);
    if (pit.shouldCreateTimeStampedReports()) {
      pit.setReportDir(
          new DatedDirectoryReportDirCreationStrategy()
              .createReportDir(pit.getReportDir())
              .toString());
      pit.setShouldCreateTimestampedReports(false);
    }
  }

  @Override
  public Feature provides() {
    return Handover.FEATURE;
  }

  @Override
  public String description() {
    return "Fault localization";
  }
}
