package io.github.pitestfl.protocol;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How one run of one test ended. The worker fills it in, and nobody changes it afterwards. */
public final class Outcome implements Serializable {
  private static final long serialVersionUID = 1;

  public final TestRef test;
  public Status status;
  public @Nullable Thrown thrown;
  public long micros;

  /** The time that its classes took to set up. */
  public long setUpMicros;

  /** Set-up included. */
  public long steps;

  /** In the suite and in traced trials only, as are the fields below. Set-up included. */
  public @Nullable Coverage coverage;

  /** The static initializers that ran since the last outcome, by internal class name. */
  public Map<String, Coverage> initializers = Map.of();

  public int @Nullable [] trace;
  public List<Object> recorded = List.of();

  /** The verdicts, as the worker knows them. */
  public enum Status {
    PASSED,
    FAILED,
    RAN_AWAY,
    SKIPPED
  }

  public Outcome(TestRef test, Status status) {
    this.test = test;
    this.status = status;
  }

  public static Outcome ranAway(TestRef test, String how) {
    Outcome outcome = new Outcome(test, Status.RAN_AWAY);
    outcome.thrown = Thrown.ranAway(how, "");
    return outcome;
  }

  /** The same result, as that of another test. */
  public Outcome as(TestRef other) {
    Outcome copy = new Outcome(other, status);
    copy.thrown = thrown;
    copy.micros = micros;
    copy.setUpMicros = setUpMicros;
    copy.steps = steps;
    copy.coverage = coverage;
    copy.initializers = initializers;
    copy.recorded = recorded;
    return copy;
  }

  public boolean isFailure() {
    return status == Status.FAILED || status == Status.RAN_AWAY;
  }
}
