package io.github.pitestfl.worker;

import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.TestRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Names the JUnit Platform's tests, and passes its events to the log. */
@SuppressWarnings("PatternMatchingInstanceof") // Java 11.
final class PlatformEvents implements TestExecutionListener {
  private static final Pattern INVOCATION = Pattern.compile(":#(\\d+)]$");

  private final TestLog log;
  private final Deque<TestRef> open = new ArrayDeque<>();

  PlatformEvents(TestLog log) {
    this.log = log;
  }

  @Override
  public void executionStarted(TestIdentifier node) {
    if (node.getParentId().isPresent()) {
      TestRef ref = name(node);
      open.push(ref);
      if (node.isTest()) {
        log.testStarted(ref);
      } else {
        log.containerStarted(ref.asContainer());
      }
    }
  }

  @Override
  public void executionFinished(TestIdentifier node, TestExecutionResult result) {
    Throwable thrown = result.getThrowable().orElse(null);
    if (node.getParentId().isEmpty()) {
      if (thrown != null) {
        log.containerStarted(
            new TestRef("", node.getUniqueId(), node.getDisplayName()).asContainer());
        log.containerEnded(Outcome.Status.FAILED, thrown);
      }
      return;
    }
    open.poll();
    Outcome.Status status = Outcome.Status.SKIPPED;
    if (result.getStatus() != TestExecutionResult.Status.ABORTED) {
      boolean passed = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
      status = passed ? Outcome.Status.PASSED : Outcome.Status.FAILED;
    }
    if (node.isTest()) {
      log.testEnded(status, thrown);
    } else {
      log.containerEnded(status, thrown);
    }
  }

  private TestRef name(TestIdentifier node) {
    TestRef parent = open.peek();
    String parentId = parent == null ? node.getDisplayName() : parent.id;
    TestSource source = node.getSource().orElse(null);
    Matcher invocation = INVOCATION.matcher(node.getUniqueId());
    String id;
    if (invocation.find()) {
      id = parentId + "[" + invocation.group(1) + "]";
    } else if (source instanceof MethodSource) {
      MethodSource method = (MethodSource) source;
      id = method.getClassName() + "#" + method.getMethodName();
    } else if (node.isTest()) {
      String owner =
          source instanceof ClassSource ? ((ClassSource) source).getClassName() : parentId;
      id = owner + "#" + node.getDisplayName();
    } else {
      id = source instanceof ClassSource ? ((ClassSource) source).getClassName() : parentId;
    }
    return new TestRef(parent == null ? id : parent.className, node.getUniqueId(), id);
  }
}
