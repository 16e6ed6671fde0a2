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
import java.util.function.BiPredicate;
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
import org.junit.runner.notification.StoppedByUserException;

/** JUnit 4, and through it JUnit 3. A class runs whole, so its set-up runs once. */
final class Junit4 implements Framework {
  private static final Set<String> REUSABLE_RUNNERS =
      Set.of("org.junit.runners.JUnit4", "org.junit.runners.BlockJUnit4ClassRunner");

  private static final int MOST_RUNNERS = 1000;

  private final Setup setup;

  /** Building a runner costs more than most tests do. By the addresses of its tests. */
  private final Map<List<String>, Chosen> runners = new HashMap<>();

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
        BiPredicate<Description, String> wanted =
            (test, key) -> !skipped.contains(key) && !isLeftOut(test) && isInGroups(test, loader);
        boolean all =
            skipped.isEmpty()
                && setup.skippedMethods.isEmpty()
                && setup.includedGroups.isEmpty()
                && setup.excludedGroups.isEmpty();
        run(
            name,
            log,
            () -> false,
            () -> all ? new Chosen(type) : new Chosen(type).narrowed(wanted));
      }
    }
  }

  @Override
  public void runTests(ClassLoader loader, List<TestRef> tests, TestLog log, BooleanSupplier over) {
    if (loader != cachedFor || runners.size() > MOST_RUNNERS) {
      runners.clear();
      cachedFor = loader;
    }
    run(tests.get(0).className, log, over, () -> runnerOf(tests, loader));
  }

  private @Nullable Chosen runnerOf(List<TestRef> tests, ClassLoader loader) {
    TestRef first = tests.get(0);
    List<String> addresses = tests.stream().map(test -> test.address).collect(Collectors.toList());
    if (runners.containsKey(addresses)) {
      return runners.get(addresses);
    }
    Chosen whole = new Chosen(Framework.load(first.className, loader));
    if (tests.stream().anyMatch(TestRef::isContainer)) {
      return whole;
    }
    Set<String> keys = addresses.stream().map(Junit4Addresses::keyOf).collect(Collectors.toSet());
    Chosen chosen = whole.narrowed((test, key) -> keys.contains(key));
    if (chosen != null && REUSABLE_RUNNERS.contains(chosen.runner.getClass().getName())) {
      runners.put(addresses, chosen);
    }
    return chosen;
  }

  /** The runner is built as part of the set-up, since that is when parameters are made. */
  private static void run(
      String className, TestLog log, BooleanSupplier over, Supplier<@Nullable Chosen> build) {
    log.containerStarted(new TestRef(className, className, className).asContainer());
    Chosen chosen = build.get();
    Throwable ofClass = null;
    if (chosen != null) {
      Events events = new Events(className, chosen.addresses, log);
      RunNotifier notifier =
          new RunNotifier() {
            @Override
            public void fireTestStarted(Description test) {
              if (over.getAsBoolean()) {
                pleaseStop();
              }
              super.fireTestStarted(test);
            }
          };
      notifier.addListener(events);
      try {
        chosen.runner.run(notifier);
      } catch (StoppedByUserException asked) {
        // The class's tear-down has run on the way out.
      }
      ofClass = events.ofClass;
    }
    log.containerEnded(ofClass == null ? Outcome.Status.PASSED : Outcome.Status.FAILED, ofClass);
  }

  /** A class's runner, with the tests that it is to run. */
  private static final class Chosen {
    final Runner runner;
    final Junit4Addresses addresses;

    Chosen(Class<?> type) {
      runner = Request.aClass(type).getRunner();
      addresses = new Junit4Addresses(runner);
    }

    /**
     * @param wanted is given a test and its key
     * @return null where no test is left
     */
    @Nullable Chosen narrowed(BiPredicate<Description, String> wanted) {
      Filter filter =
          new Filter() {
            @Override
            public boolean shouldRun(Description node) {
              // A class that JUnit cannot run is one test of this name, which no filter may hide.
              return node.isTest()
                  ? wanted.test(node, addresses.keyOf(node))
                      || "initializationError".equals(node.getMethodName())
                  : node.getChildren().stream().anyMatch(this::shouldRun);
            }

            @Override
            public String describe() {
              return "chosen tests";
            }
          };
      try {
        filter.apply(runner);
        return this;
      } catch (NoTestsRemainException none) {
        return null;
      }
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
    private final Junit4Addresses addresses;
    private final Map<String, Integer> started = new HashMap<>();
    private final TestLog log;
    private boolean running;
    private Outcome.Status status = Outcome.Status.PASSED;
    private @Nullable Throwable ofTest;
    private @Nullable Throwable ofClass;

    Events(String className, Junit4Addresses addresses, TestLog log) {
      this.addresses = addresses;
      this.className = className;
      this.log = log;
    }

    @Override
    public void testStarted(Description test) {
      running = true;
      status = Outcome.Status.PASSED;
      ofTest = null;
      log.testStarted(
          new TestRef(className, addresses.addressOf(test, started), addresses.idOf(test)));
    }

    @Override
    public void testFailure(Failure failure) {
      if (failure.getException() instanceof StoppedByUserException) {
        return;
      }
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
