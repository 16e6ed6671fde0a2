package io.github.pitestfl.pit;

import java.util.Properties;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.ListenerArguments;
import org.pitest.mutationtest.MutationResultListener;
import org.pitest.mutationtest.MutationResultListenerFactory;
import org.pitest.plugin.Feature;

/** The last of PIT's listeners: writes our reports beside PIT's, and fails the build. */
public final class Conclusion implements MutationResultListenerFactory {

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
          red.conclude();
        }
      }
    };
  }

  @Override
  public Feature provides() {
    return Handover.feature();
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
