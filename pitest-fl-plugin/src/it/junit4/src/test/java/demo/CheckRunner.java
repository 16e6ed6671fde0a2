package demo;

import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.runner.Description;
import org.junit.runner.Runner;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunNotifier;

/** Runs the methods whose names start with "check", and cannot be filtered. */
public final class CheckRunner extends Runner {
  private final Class<?> type;

  public CheckRunner(Class<?> type) {
    this.type = type;
  }

  @Override
  public Description getDescription() {
    Description all = Description.createSuiteDescription(type);
    checks()
        .forEach(check -> all.addChild(Description.createTestDescription(type, check.getName())));
    return all;
  }

  @Override
  public void run(RunNotifier notifier) {
    for (Method check : checks()) {
      Description test = Description.createTestDescription(type, check.getName());
      notifier.fireTestStarted(test);
      try {
        check.invoke(type.getConstructor().newInstance());
      } catch (ReflectiveOperationException e) {
        notifier.fireTestFailure(new Failure(test, e.getCause()));
      }
      notifier.fireTestFinished(test);
    }
  }

  private List<Method> checks() {
    return Stream.of(type.getMethods())
        .filter(method -> method.getName().startsWith("check"))
        .toList();
  }
}
