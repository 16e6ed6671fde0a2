package io.github.pitestfl.worker;

import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.Setup;
import io.github.pitestfl.protocol.TestRef;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.Test;
import org.junit.experimental.categories.Category;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** JUnit 4, and through it JUnit 3. A class runs whole, so its set-up runs once. */
final class Junit4 implements Framework {
  private static final Set<String> REUSABLE_RUNNERS =
      Set.of("org.junit.runners.JUnit4", "org.junit.runners.BlockJUnit4ClassRunner");

  private final Setup setup;

  /** Building a runner costs more than most tests do. By the address of its one test. */
  private final Map<String, Runner> runners = new HashMap<>();

  private @Nullable ClassLoader cachedFor;

  Junit4(Setup setup) {
    this.setup = setup;
  }

  @Override
  public void runClasses(
      ClassLoader loader, List<String> classNames, Set<String> skipped, TestLog log) {
    for (String name : classNames) {
      Class<?> type = Framework.load(name, loader);
      if (holdsTests(type) && !skipped.contains(name)) {
        Predicate<Description> wanted =
            test ->
                !skipped.contains(test.getDisplayName())
                    && !isLeftOut(test)
                    && isInGroups(test, loader);
        boolean all =
            skipped.isEmpty()
                && setup.skippedMethods.isEmpty()
                && setup.includedGroups.isEmpty()
                && setup.excludedGroups.isEmpty();
        run(name, log, () -> all ? runner(type) : narrowed(runner(type), wanted));
      }
    }
  }

  @Override
  public void runTests(ClassLoader loader, List<TestRef> tests, TestLog log, BooleanSupplier over) {
    if (loader != cachedFor) {
      runners.clear();
      cachedFor = loader;
    }
    run(tests.get(0).className, log, () -> runnerOf(tests, loader));
  }

  private @Nullable Runner runnerOf(List<TestRef> tests, ClassLoader loader) {
    TestRef first = tests.get(0);
    if (tests.size() == 1 && runners.containsKey(first.address)) {
      return runners.get(first.address);
    }
    Runner whole = runner(Framework.load(first.className, loader));
    if (tests.stream().anyMatch(TestRef::isContainer)) {
      return whole;
    }
    Set<String> addresses = tests.stream().map(test -> test.address).collect(Collectors.toSet());
    Runner runner = narrowed(whole, test -> addresses.contains(test.getDisplayName()));
    if (runner != null
        && tests.size() == 1
        && REUSABLE_RUNNERS.contains(runner.getClass().getName())) {
      runners.put(first.address, runner);
    }
    return runner;
  }

  /** The runner is built as part of the set-up, since that is when parameters are made. */
  private static void run(String className, TestLog log, Supplier<@Nullable Runner> build) {
    log.containerStarted(new TestRef(className, className, className).asContainer());
    Events events = new Events(className, log);
    Runner runner = build.get();
    if (runner != null) {
      RunNotifier notifier = new RunNotifier();
      notifier.addListener(events);
      runner.run(notifier);
    }
    log.containerEnded(
        events.ofClass == null ? Outcome.Status.PASSED : Outcome.Status.FAILED, events.ofClass);
  }

  private static Runner runner(Class<?> type) {
    return Request.aClass(type).getRunner();
  }

  private static @Nullable Runner narrowed(Runner runner, Predicate<Description> wanted) {
    Filter filter =
        new Filter() {
          @Override
          public boolean shouldRun(Description node) {
            // A class that JUnit cannot run is one test of this name, which no filter may hide.
            return node.isTest()
                ? wanted.test(node) || "initializationError".equals(node.getMethodName())
                : node.getChildren().stream().anyMatch(this::shouldRun);
          }

          @Override
          public String describe() {
            return "chosen tests";
          }
        };
    try {
      filter.apply(runner);
      return runner;
    } catch (NoTestsRemainException none) {
      return null;
    }
  }

  private static boolean holdsTests(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers())
        && (junit.framework.Test.class.isAssignableFrom(type)
            || type.isAnnotationPresent(RunWith.class)
            || Stream.of(type.getMethods())
                .anyMatch(
                    method ->
                        method.isAnnotationPresent(Test.class)
                            || (method.getName().equals("suite")
                                && Modifier.isStatic(method.getModifiers()))));
  }

  private boolean isLeftOut(Description test) {
    String method = String.valueOf(test.getMethodName()).replaceFirst("(?s)\\[.*", "");
    return setup.skippedMethods.contains(test.getClassName() + "#" + method);
  }

  private boolean isInGroups(Description test, ClassLoader loader) {
    Class<?> owner = test.getTestClass();
    List<Class<?>> categories =
        Stream.of(
                test.getAnnotation(Category.class),
                owner == null ? null : owner.getAnnotation(Category.class))
            .filter(Objects::nonNull)
            .flatMap(category -> Stream.of(category.value()))
            .collect(Collectors.toList());
    Predicate<String> holds =
        group -> categories.stream().anyMatch(Framework.load(group, loader)::isAssignableFrom);
    return (setup.includedGroups.isEmpty() || setup.includedGroups.stream().anyMatch(holds))
        && setup.excludedGroups.stream().noneMatch(holds);
  }

  private static final class Events extends RunListener {
    private final String className;
    private final TestLog log;
    private boolean running;
    private Outcome.Status status = Outcome.Status.PASSED;
    private @Nullable Throwable ofTest;
    private @Nullable Throwable ofClass;

    Events(String className, TestLog log) {
      this.className = className;
      this.log = log;
    }

    @Override
    public void testStarted(Description test) {
      running = true;
      status = Outcome.Status.PASSED;
      ofTest = null;
      String method = test.getMethodName() == null ? "test" : test.getMethodName();
      log.testStarted(
          new TestRef(className, test.getDisplayName(), test.getClassName() + "#" + method));
    }

    @Override
    public void testFailure(Failure failure) {
      if (!running) {
        ofClass = ofClass == null ? failure.getException() : ofClass;
      } else if (ofTest == null) {
        status = Outcome.Status.FAILED;
        ofTest = failure.getException();
      }
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
      status = ofTest == null ? Outcome.Status.SKIPPED : status;
    }

    @Override
    public void testFinished(Description test) {
      running = false;
      log.testEnded(status, ofTest);
    }
  }
}
