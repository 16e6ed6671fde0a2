package io.github.pitestfl.localize;

import io.github.pitestfl.report.ConsoleReport;
import io.github.pitestfl.report.Reports;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The end of a run on a red suite, whichever way it was started. */
public final class Publication {
  public static final String GREEN = "No test fails, so there is nothing to localize.";

  private Publication() {}

  /**
   * Writes the reports and prints the suspects.
   *
   * @return the sentence with which to fail the build
   */
  public static String publish(Localization result, Path directory, Consumer<String> console) {
    Path page =
        Reports.write(
            result.evidence(), result.ranking(), result.sources(), directory, result.mask());
    // In one piece, since modules that build in parallel share the console.
    console.accept(
        String.join(
            System.lineSeparator(),
            ConsoleReport.lines(
                result.evidence(), result.ranking(), result.sources(), result.mask())));
    console.accept("Report: " + page.toUri());
    long failing =
        result.evidence().tests().stream().filter(test -> test.verdict().isFailure()).count();
    return failing
        + (failing == 1 ? " test fails" : " tests fail")
        + ". The suspects are above, and in "
        + page.toUri();
  }
}
