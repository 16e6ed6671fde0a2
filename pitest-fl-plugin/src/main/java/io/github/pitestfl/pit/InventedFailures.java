package io.github.pitestfl.pit;

import io.github.pitestfl.localize.Publication;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.pitest.coverage.CoverageResult;
import org.pitest.coverage.TestStatListener;
import org.pitest.coverage.TestStatListenerFactory;
import org.pitest.plugin.Feature;
import org.pitest.util.ResultOutputStrategy;

/** Says so when tests fail in PIT's coverage run that passed in ours. */
public final class InventedFailures implements TestStatListenerFactory {
  @Override
  public TestStatListener createTestListener(ResultOutputStrategy output) {
    boolean green = Handover.GREEN.get() != null;
    Handover.GREEN.remove();
    AtomicInteger failures = new AtomicInteger();
    return new TestStatListener() {
      @Override
      public void accept(CoverageResult result) {
        failures.addAndGet(result.isGreenTest() ? 0 : 1);
      }

      @Override
      public List<String> messages() {
        return List.of();
      }

      @Override
      public void end() {
        if (green && failures.get() > 0) {
          Publication.say(
              "Only PIT's own runner sees failing tests ("
                  + failures
                  + "): run as Surefire runs it, the suite is"
                  + " green. Leave them out with excludedTestClasses, or set skipFailingTests.");
        }
      }
    };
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
