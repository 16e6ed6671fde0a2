package io.github.pitestfl.pit;

import io.github.pitestfl.localize.Localization;
import io.github.pitestfl.report.ConsoleReport;
import io.github.pitestfl.report.Reports;
import java.nio.file.Path;
import java.util.Properties;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.ListenerArguments;
import org.pitest.mutationtest.MutationResultListener;
import org.pitest.mutationtest.MutationResultListenerFactory;
import org.pitest.plugin.Feature;

/** The last of PIT's listeners: writes our reports beside PIT's, and fails the build. */
public final class Conclusion implements MutationResultListenerFactory {

  /** Tests fail, so the build does. */
  static final class TestsFailedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    TestsFailedException(String message) {
      super(message, null, false, false);
    }
  }

  @Override
  public MutationResultListener getListener(Properties properties, ListenerArguments arguments) {
    Handover red = Handover.RED.get();
    return new MutationResultListener() {
      @Override
      public void runStart() {}

      @Override
      public void handleMutationResult(ClassMutationResults results) {}

      @Override
      public void runEnd() {
        if (red != null) {
          conclude(red);
        }
      }
    };
  }

  private static void conclude(Handover red) {
    Localization result = red.localization();
    Path page =
        Reports.write(
            result.evidence(),
            result.ranking(),
            result.sources(),
            red.reportDirectory(),
            result.mask());
    ConsoleReport.lines(result.evidence(), result.ranking(), result.sources(), result.mask())
        .forEach(System.out::println);
    System.out.println("Report: " + page.toUri());
    if (red.options().failBuild()) {
      long failing =
          result.evidence().tests().stream().filter(test -> test.verdict().isFailure()).count();
      throw new TestsFailedException(
          failing
              + (failing == 1 ? " test fails" : " tests fail")
              + ". The suspects are above, and in "
              + page.toUri());
    }
  }

  @Override
  public Feature provides() {
    return Handover.FEATURE;
  }

  @Override
  public String name() {
    return "fl";
  }

  @Override
  public String description() {
    return "Fault localization";
  }
}
