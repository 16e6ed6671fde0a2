package io.github.pitestfl.pit;

import io.github.pitestfl.localize.Build;
import io.github.pitestfl.localize.Localization;
import io.github.pitestfl.localize.Localizer;
import io.github.pitestfl.localize.NoTestsException;
import io.github.pitestfl.localize.Options;
import io.github.pitestfl.localize.Publication;
import io.github.pitestfl.localize.UsageException;
import io.github.pitestfl.report.Reports;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
    try {
      observe(Host.of(pit), askedFor != null, pit);
    } catch (LinkageError e) {
      if (String.valueOf(e.getMessage()).matches("(?s).*org[./]pitest[./].*")) {
        throw new UsageException(PitRelease.current().unsupported());
      }
      throw e;
    }
  }

  private static void observe(Host host, boolean askedFor, ReportOptions pit) {
    Reports.clear(Path.of(pit.getReportDir()));
    Options options = Options.from(host.options());
    Optional<String> reason =
        pit.mode() == ExecutionMode.DRY_RUN
            ? Optional.of("dryRun is set")
            : host.reasonToStepAside();
    if (!askedFor && reason.isPresent()) {
      Publication.say(
          "Not looking for failing tests, since "
              + reason.get()
              + ". The feature +fl overrides that.");
      return;
    }
    try {
      Build build = host.build();
      Localizer.run(build, options, Publication::say)
          .ifPresentOrElse(red -> takeOver(pit, build, red, options), () -> stepAside(host, build));
    } catch (NoTestsException none) {
      if (!host.isOneOfMany()) {
        throw none;
      }
      Publication.say("No test runs in this module.");
    }
  }

  private static void stepAside(Host host, Build build) {
    Handover.GREEN.set(true);
    Publication.say(Publication.GREEN);
    host.doubtAboutGreen(build).ifPresent(Publication::say);
  }

  /** PIT then runs no test, makes no mutant and keeps no history. */
  private static void takeOver(ReportOptions pit, Build build, Localization red, Options options) {
    pit.setTargetTests(List.of(name -> false));
    pit.setTargetClasses(PitResults.classNames(red.evidence()));
    pit.setExcludedMethods(List.of("*"));
    pit.setHistoryInputLocation(null);
    pit.setHistoryOutputLocation(null);
    pit.setCodePaths(build.codeRoots().stream().map(Path::toString).toList());
    pit.setSourceDirs(build.sources().roots().stream().filter(Files::isDirectory).toList());
    if (pit.shouldCreateTimeStampedReports()) {
      pit.setReportDir(
          new DatedDirectoryReportDirCreationStrategy()
              .createReportDir(pit.getReportDir())
              .toString());
      pit.setShouldCreateTimestampedReports(false);
    }
    Handover handover = new Handover(red, options, Path.of(pit.getReportDir()));
    if (PitRelease.current().reportsOurMutants()) {
      pit.setVerbosity(Verbosity.SILENT);
      Handover.RED.set(handover);
    } else {
      pit.setTargetClasses(List.of("none.None"));
      pit.setFailWhenNoMutations(false);
      handover.conclude();
    }
  }

  @Override
  public Feature provides() {
    return Handover.feature();
  }

  @Override
  public String description() {
    return "Fault localization";
  }
}
