package io.github.pitestfl.worker;

import io.github.pitestfl.protocol.Setup;
import io.github.pitestfl.protocol.TestRef;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.testng.IAlterSuiteListener;
import org.testng.ITestNGListener;
import org.testng.TestNG;
import org.testng.annotations.Test;
import org.testng.xml.XmlClass;
import org.testng.xml.XmlSuite;
import org.testng.xml.XmlTest;

/** TestNG. As under Surefire, classes that it does not know go to JUnit 4, if that is there. */
final class TestNg implements Framework {
  private static final String ANNOTATIONS = "org\\.testng\\.annotations\\.";

  private final Setup setup;
  private final @Nullable Framework others;
  private final Map<String, Boolean> servesOthers = new HashMap<>();

  TestNg(Setup setup, @Nullable Framework others) {
    this.setup = setup;
    this.others = others;
  }

  @Override
  public void runClasses(
      ClassLoader loader, List<String> classNames, Set<String> skipped, TestLog log) {
    if (setup.suiteFiles.isEmpty()) {
      Map<Boolean, List<String>> own =
          classNames.stream().collect(Collectors.partitioningBy(name -> isOwn(name, loader)));
      if (others != null) {
        others.runClasses(loader, own.getOrDefault(false, List.of()), skipped, log);
      }
    }
    Set<String> remaining = Set.copyOf(classNames);
    TestNgChoice choice = TestNgChoice.allBut(skipped, setup.skippedMethods);
    run(loader, name -> remaining.contains(name) || !setup.testClasses.contains(name), choice, log);
  }

  @Override
  public void runTests(ClassLoader loader, List<TestRef> tests, TestLog log, BooleanSupplier over) {
    String className = tests.get(0).className;
    if (others != null && !tests.get(0).address.startsWith(TestNgEvents.PREFIX)) {
      others.runTests(loader, tests, log, over);
      return;
    }
    boolean needsAll = dependsOnOtherClasses(Framework.load(className, loader));
    Predicate<String> needed =
        name -> needsAll || name.equals(className) || servesOthers(name, loader);
    run(loader, needed, TestNgChoice.only(tests, setup.skippedMethods), log);
  }

  private void run(ClassLoader loader, Predicate<String> needed, TestNgChoice choice, TestLog log) {
    TestNG testng = new TestNG(false);
    testng.setVerbose(0);
    if (setup.suiteFiles.isEmpty()) {
      XmlSuite suite = new XmlSuite();
      XmlTest test = new XmlTest(suite);
      test.setName("Surefire test");
      List<XmlClass> classes = new ArrayList<>();
      for (String name : setup.testClasses) {
        if (needed.test(name) && isOwn(name, loader)) {
          classes.add(new XmlClass(Framework.load(name, loader)));
        }
      }
      test.setXmlClasses(classes);
      testng.setXmlSuites(List.of(suite));
    } else {
      testng.setTestSuites(setup.suiteFiles);
    }
    if (!setup.includedGroups.isEmpty()) {
      testng.setGroups(String.join(",", setup.includedGroups));
    }
    if (!setup.excludedGroups.isEmpty()) {
      testng.setExcludedGroups(String.join(",", setup.excludedGroups));
    }
    TestNgEvents events = new TestNgEvents(log, choice);
    for (ITestNGListener listener : List.of(new Narrowing(needed), choice, events)) {
      testng.addListener(listener);
    }
    testng.run();
    events.endClass();
  }

  private static boolean isOwn(String className, ClassLoader loader) {
    return has(Framework.load(className, loader), "\\w+");
  }

  /** Whether it makes the tests of other classes, or sets up for them. */
  private boolean servesOthers(String className, ClassLoader loader) {
    return servesOthers.computeIfAbsent(
        className,
        name -> has(Framework.load(name, loader), "(Factory|(Before|After)(Suite|Test|Groups))"));
  }

  private static boolean has(Class<?> type, String annotation) {
    return !Modifier.isAbstract(type.getModifiers())
        && annotations(type)
            .anyMatch(each -> each.annotationType().getName().matches(ANNOTATIONS + annotation));
  }

  private static boolean dependsOnOtherClasses(Class<?> type) {
    return annotations(type)
        .filter(Test.class::isInstance)
        .map(Test.class::cast)
        .anyMatch(
            test ->
                test.dependsOnGroups().length > 0
                    || String.join("", test.dependsOnMethods()).contains("."));
  }

  private static Stream<Annotation> annotations(Class<?> type) {
    List<AnnotatedElement> elements = new ArrayList<>(List.of(type.getMethods()));
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      elements.add(each);
      elements.addAll(List.of(each.getDeclaredConstructors()));
      elements.addAll(List.of(each.getDeclaredMethods()));
    }
    return elements.stream().flatMap(element -> Stream.of(element.getAnnotations()));
  }

  /** Leaves out the classes that are not needed, and has one test run at a time. */
  private static final class Narrowing implements IAlterSuiteListener {
    private final Predicate<String> needed;

    Narrowing(Predicate<String> needed) {
      this.needed = needed;
    }

    @Override
    public void alter(List<XmlSuite> suites) {
      for (XmlSuite suite : suites) {
        suite.setParallel(XmlSuite.ParallelMode.NONE);
        suite.setDataProviderThreadCount(1);
        for (XmlTest test : suite.getTests()) {
          test.setParallel(XmlSuite.ParallelMode.NONE);
          test.getXmlClasses().removeIf(each -> !needed.test(each.getName()));
        }
        alter(suite.getChildSuites());
      }
    }
  }
}
