package io.github.pitestfl.pit;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.localize.UsageException;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.pitest.mutationtest.MutationResultListenerFactory;

/** The release of PIT that has loaded this plugin. */
record PitRelease(String version) {
  private static final String OLDEST = "1.18.0";

  /** The first whose extension points were seen to let our mutants into PIT's own reports. */
  private static final String OLDEST_WITH_REPORTS = "1.25.7";

  private static final String NEWEST_TESTED = "1.30.2";

  static PitRelease current() {
    String version = MutationResultListenerFactory.class.getPackage().getImplementationVersion();
    // A repackaged PIT has no version, and is given the benefit of the doubt.
    return new PitRelease(requireNonNullElse(version, NEWEST_TESTED));
  }

  void requireSupported() {
    if (!isAtLeast(OLDEST)) {
      throw new UsageException(unsupported());
    }
  }

  boolean reportsOurMutants() {
    return isAtLeast(OLDEST_WITH_REPORTS);
  }

  String unsupported() {
    return "pitest-fl cannot work with PIT "
        + version
        + ": use a release from "
        + OLDEST
        + " to "
        + NEWEST_TESTED
        + ".";
  }

  private boolean isAtLeast(String other) {
    return Arrays.compare(numbers(version), numbers(other)) >= 0;
  }

  private static int[] numbers(String version) {
    return Pattern.compile("\\d{1,9}")
        .matcher(version)
        .results()
        .map(MatchResult::group)
        .mapToInt(Integer::parseInt)
        .toArray();
  }
}
