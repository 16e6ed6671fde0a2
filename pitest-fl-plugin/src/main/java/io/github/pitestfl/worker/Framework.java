package io.github.pitestfl.worker;

import io.github.pitestfl.protocol.Setup;
import io.github.pitestfl.protocol.TestRef;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** A test framework, as the worker drives it. */
interface Framework {
  /** Runs those of the classes that hold tests, as Surefire would. */
  void runClasses(ClassLoader loader, List<String> classNames, Set<String> skipped, TestLog log);

  /**
   * Runs some tests of one class again.
   *
   * @param over says when the remaining tests may be left out
   */
  void runTests(ClassLoader loader, List<TestRef> tests, TestLog log, BooleanSupplier over);

  /** Whether a test is independent of a container of the same class. */
  default boolean isOutside(TestRef test, TestRef container) {
    return false;
  }

  static Framework find(Setup setup) {
    if (has("org/junit/platform/launcher/Launcher.class")
        && has("META-INF/services/org.junit.platform.engine.TestEngine")) {
      return new JunitPlatform(setup);
    }
    if (has("org/junit/jupiter/api/Test.class")) {
      throw new IllegalStateException(
          "The tests use JUnit 5 or 6, but its engine or launcher is not on their class path. Add"
              + " org.junit.platform:junit-platform-launcher and junit-jupiter-engine with scope"
              + " test.");
    }
    Framework junit4 = has("org/junit/runner/Request.class") ? new Junit4(setup) : null;
    if (has("org/testng/TestNG.class")) {
      return new TestNg(setup, junit4);
    }
    if (junit4 != null) {
      return junit4;
    }
    throw new IllegalStateException(
        "No test framework is on the tests' class path. Add JUnit or TestNG with scope test.");
  }

  static boolean has(String resource) {
    return ClassLoader.getSystemResource(resource) != null;
  }

  static Class<?> load(String className, ClassLoader loader) {
    try {
      return Class.forName(className, false, loader);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("Cannot load the test class " + className, e);
    }
  }
}
