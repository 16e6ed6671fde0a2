package io.github.pitestfl.worker;

import static java.util.Objects.requireNonNull;

import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.TestRef;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.testng.IInvokedMethod;
import org.testng.IInvokedMethodListener;
import org.testng.ITestContext;
import org.testng.ITestNGMethod;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;

/**
 * Names TestNG's tests, and passes its events to the log. As under Surefire, a configuration method
 * that throws is a failure of its class and not of a test.
 */
final class TestNgEvents extends TestListenerAdapter implements IInvokedMethodListener {
  static final String PREFIX = "testng:";

  private final TestLog log;
  private final TestNgChoice choice;
  private final Map<String, Integer> invocations = new HashMap<>();
  private @Nullable ITestContext context;
  private @Nullable String openClass;
  private @Nullable Throwable ofClass;
  private @Nullable ITestResult openTest;
  private boolean decided;
  private int tearDownsLeft;

  TestNgEvents(TestLog log, TestNgChoice choice) {
    this.log = log;
    this.choice = choice;
  }

  static String classOf(ITestNGMethod method) {
    return method.getTestClass() == null
        ? method.getRealClass().getName()
        : method.getTestClass().getName();
  }

  static String idOf(ITestNGMethod method) {
    return classOf(method) + "#" + method.getMethodName();
  }

  /** The number of the invocation follows it. A suite file may run a class in several tests. */
  static String addressOf(ITestNGMethod method, ITestContext context) {
    return PREFIX + context.getName() + "/" + idOf(method) + "#";
  }

  @Override
  public synchronized void onStart(ITestContext started) {
    endClass();
    context = started;
  }

  @Override
  public synchronized void beforeInvocation(IInvokedMethod invoked, ITestResult result) {
    if (result.getStatus() == ITestResult.SKIP) {
      // TestNG announces even the methods that it leaves out.
      return;
    }
    if (invoked.isTestMethod()) {
      startTest(result);
    } else if (!invoked.getTestMethod().isAfterMethodConfiguration()) {
      enter(invoked.getTestMethod());
    }
  }

  @Override
  public synchronized void afterInvocation(IInvokedMethod invoked, ITestResult result) {
    if (invoked.getTestMethod().isAfterMethodConfiguration() && --tearDownsLeft <= 0 && decided) {
      endTest();
    }
  }

  @Override
  public synchronized void onConfigurationFailure(ITestResult result) {
    ofClass = ofClass == null ? result.getThrowable() : ofClass;
  }

  @Override
  public void onTestSuccess(ITestResult result) {
    decide(result);
  }

  @Override
  public void onTestFailure(ITestResult result) {
    decide(result);
  }

  @Override
  public void onTestSkipped(ITestResult result) {
    decide(result);
  }

  @Override
  public void onTestFailedButWithinSuccessPercentage(ITestResult result) {
    decide(result);
  }

  /** A test whose data provider threw, or whose set-up did, was never invoked. */
  private synchronized void decide(ITestResult result) {
    if (openTest == null || decided) {
      startTest(result);
      tearDownsLeft = 0;
    }
    openTest = result;
    decided = true;
    if (tearDownsLeft <= 0) {
      endTest();
    }
  }

  private void startTest(ITestResult result) {
    ITestNGMethod method = result.getMethod();
    enter(method);
    String address = addressOf(method, requireNonNull(context));
    int number = choice.invocation(address, invocations.merge(address, 1, Integer::sum) - 1);
    String suffix = result.getParameters().length > 0 ? "[" + (number + 1) + "]" : "";
    log.testStarted(new TestRef(classOf(method), address + number, idOf(method) + suffix));
    openTest = result;
    decided = false;
    tearDownsLeft = method.getTestClass().getAfterTestMethods().length;
  }

  private void enter(ITestNGMethod method) {
    endTest();
    String name = classOf(method);
    if (!name.equals(openClass)) {
      endClass();
      openClass = name;
      log.containerStarted(new TestRef(name, PREFIX + name, name).asContainer());
    }
  }

  private void endTest() {
    ITestResult result = openTest;
    openTest = null;
    if (result != null) {
      Outcome.Status status =
          result.getStatus() == ITestResult.FAILURE ? Outcome.Status.FAILED : Outcome.Status.PASSED;
      log.testEnded(
          result.getStatus() == ITestResult.SKIP ? Outcome.Status.SKIPPED : status,
          result.getThrowable());
    }
  }

  synchronized void endClass() {
    endTest();
    if (openClass != null) {
      log.containerEnded(ofClass == null ? Outcome.Status.PASSED : Outcome.Status.FAILED, ofClass);
    }
    openClass = null;
    ofClass = null;
  }
}
