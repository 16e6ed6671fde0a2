package io.github.pitestfl.worker;

import static java.util.Objects.requireNonNull;

import io.github.pitestfl.protocol.Outcome;
import io.github.pitestfl.protocol.TestRef;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.opentest4j.TestAbortedException;

/**
 * Runs Jupiter tests that use no extension by plain reflection. A launch costs milliseconds, which
 * is a hundred times what most tests do, and experiments need thousands.
 */
final class PlainJupiter {
  private static final Pattern PLAIN_ADDRESS =
      Pattern.compile("\\[engine:junit-jupiter]/\\[class:[^]]+]/\\[method:([\\w$]+)\\(\\)]");
  private static final Pattern HARMLESS_ANNOTATION =
      Pattern.compile(
          "java\\.lang\\..*|kotlin\\.Metadata|org\\.junit\\.jupiter\\.api\\."
              + "(Test|DisplayName|Tags?|(Before|After)(Each|All))");

  private final Map<String, Optional<PlainClass>> classes = new HashMap<>();
  private @Nullable ClassLoader cachedFor;

  /** Returns the tests that need the real engine. */
  List<TestRef> run(ClassLoader loader, List<TestRef> tests, TestLog log, BooleanSupplier over) {
    if (loader != cachedFor) {
      classes.clear();
      cachedFor = loader;
    }
    Optional<PlainClass> plain =
        classes.computeIfAbsent(tests.get(0).className, name -> inspect(name, loader));
    if (plain.isEmpty()) {
      return tests;
    }
    Map<TestRef, Method> methods = new LinkedHashMap<>();
    List<TestRef> others = new ArrayList<>();
    for (TestRef test : tests) {
      plain.get().method(test).ifPresentOrElse(m -> methods.put(test, m), () -> others.add(test));
    }
    if (!methods.isEmpty()) {
      plain.get().run(methods, log, over);
    }
    return others;
  }

  private static Optional<PlainClass> inspect(String className, ClassLoader loader) {
    try {
      Class<?> type = Class.forName(className, false, loader);
      for (Class<?> each = type; each != null; each = each.getSuperclass()) {
        if (!isPlain(each)
            || !Stream.of(each.getInterfaces()).allMatch(PlainJupiter::isPlain)
            || !Stream.of(each.getDeclaredFields()).allMatch(PlainJupiter::isPlain)) {
          return Optional.empty();
        }
      }
      return Optional.of(new PlainClass(type)).filter(PlainClass::hasPlainLifecycle);
    } catch (ReflectiveOperationException | LinkageError leftToTheEngine) {
      return Optional.empty();
    }
  }

  private static boolean isPlain(AnnotatedElement element) {
    return Stream.of(element.getDeclaredAnnotations())
        .allMatch(each -> HARMLESS_ANNOTATION.matcher(each.annotationType().getName()).matches());
  }

  private static final class PlainClass {
    private final Class<?> type;
    private final TestRef container;
    private final Constructor<?> constructor;
    private final List<Method> beforeAll;
    private final List<Method> beforeEach;
    private final List<Method> afterEach;
    private final List<Method> afterAll;
    private final Map<String, Optional<Method>> tests = new HashMap<>();

    PlainClass(Class<?> type) throws NoSuchMethodException {
      this.type = type;
      String name = type.getName();
      container =
          new TestRef(name, "[engine:junit-jupiter]/[class:" + name + "]", name).asContainer();
      constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      beforeAll = annotated(BeforeAll.class, HierarchyTraversalMode.TOP_DOWN);
      beforeEach = annotated(BeforeEach.class, HierarchyTraversalMode.TOP_DOWN);
      afterEach = annotated(AfterEach.class, HierarchyTraversalMode.BOTTOM_UP);
      afterAll = annotated(AfterAll.class, HierarchyTraversalMode.BOTTOM_UP);
    }

    private List<Method> annotated(Class<? extends Annotation> with, HierarchyTraversalMode order) {
      List<Method> methods = AnnotationSupport.findAnnotatedMethods(type, with, order);
      methods.forEach(method -> method.setAccessible(true));
      return methods;
    }

    boolean hasPlainLifecycle() {
      return Stream.of(beforeAll, beforeEach, afterEach, afterAll)
          .flatMap(List::stream)
          .allMatch(method -> method.getParameterCount() == 0 && isPlain(method));
    }

    Optional<Method> method(TestRef test) {
      return tests.computeIfAbsent(
          test.address,
          address -> {
            Matcher plain = PLAIN_ADDRESS.matcher(address);
            return plain.matches()
                ? ReflectionSupport.findMethod(type, plain.group(1))
                    .filter(method -> isPlain(method) && method.trySetAccessible())
                : Optional.empty();
          });
    }

    void run(Map<TestRef, Method> methods, TestLog log, BooleanSupplier over) {
      log.containerStarted(container);
      Throwable thrown = untilThrown(beforeAll, null);
      for (Map.Entry<TestRef, Method> test : methods.entrySet()) {
        if (thrown == null && !over.getAsBoolean()) {
          log.testStarted(test.getKey());
          Throwable failure = run(test.getValue());
          log.testEnded(statusOf(failure), failure);
        }
      }
      thrown = tearDown(afterAll, null, thrown);
      log.containerEnded(statusOf(thrown), thrown);
    }

    private @Nullable Throwable run(Method test) {
      Object instance;
      try {
        instance = constructor.newInstance();
      } catch (ReflectiveOperationException | LinkageError e) {
        return unwrap(e);
      }
      Throwable thrown = untilThrown(beforeEach, instance);
      return tearDown(
          afterEach, instance, thrown != null ? thrown : untilThrown(List.of(test), instance));
    }
  }

  private static @Nullable Throwable untilThrown(List<Method> methods, @Nullable Object instance) {
    try {
      for (Method method : methods) {
        method.invoke(instance);
      }
      return null;
    } catch (ReflectiveOperationException | LinkageError e) {
      return unwrap(e);
    }
  }

  /** Every method runs, and the first failure stands. */
  private static @Nullable Throwable tearDown(
      List<Method> methods, @Nullable Object instance, @Nullable Throwable earlier) {
    Throwable first = earlier;
    for (Method method : methods) {
      Throwable thrown = untilThrown(List.of(method), instance);
      first = thrown != null && statusOf(first) != Outcome.Status.FAILED ? thrown : first;
    }
    return first;
  }

  private static Throwable unwrap(Throwable thrown) {
    return thrown instanceof InvocationTargetException ? requireNonNull(thrown.getCause()) : thrown;
  }

  private static Outcome.Status statusOf(@Nullable Throwable thrown) {
    if (thrown == null) {
      return Outcome.Status.PASSED;
    }
    boolean aborted =
        thrown instanceof TestAbortedException
            || thrown.getClass().getName().endsWith(".AssumptionViolatedException");
    return aborted ? Outcome.Status.SKIPPED : Outcome.Status.FAILED;
  }
}
