package io.github.pitestfl.localize;

import io.github.pitestfl.report.ConsoleReport;
import io.github.pitestfl.report.Reports;
import java.nio.file.Path;

/** The end of a run on a red suite, whichever way it was started. */
public final class Publication {
  public static final String GREEN = "No test fails, so there is nothing to localize.";

  private Publication() {}

  /** Not through Maven's log, so that {@code -q} leaves just the answer. */
  public static void say(String line) {
    System.out.println("[pitest-fl] " + line);
  }

  /**
   * Writes the reports and prints the suspects.
   *
   * @return the sentence with which to fail the build
   */
  public static String publish(Localization result, Path directory) {
    Path page =
        Reports.write(
            result.evidence(), result.ranking(), result.sources(), directory, result.mask());
    // In one piece, since modules that build in parallel share the console.
    System.out.println(
        String.join(
            System.lineSeparator(),
            ConsoleReport.lines(
                result.evidence(), result.ranking(), result.sources(), result.mask())));
    System.out.println("Report: " + page.toUri());
    long failing =
        result.evidence().tests().stream().filter(test -> test.verdict().isFailure()).count();
    return failing
        + (failing == 1 ? " test fails" : " tests fail")
        + ". The suspects are above, and in "
        + page.toUri();
  }
}
