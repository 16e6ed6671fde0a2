package io.github.pitestfl.worker;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.protocol.TestRef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ITestContext;
import org.testng.ITestNGMethod;

/** Chooses the methods of one TestNG run, and the rows of their data providers. */
final class TestNgChoice implements IMethodInterceptor {
  private final @Nullable NavigableSet<String> wanted;
  private final NavigableSet<String> done;
  private final Set<String> skippedMethods;
  private final Map<String, List<Integer>> rows = new HashMap<>();

  private TestNgChoice(@Nullable Set<String> wanted, Set<String> done, Set<String> skippedMethods) {
    this.wanted = wanted == null ? null : new TreeSet<>(wanted);
    this.done = new TreeSet<>(done);
    this.skippedMethods = skippedMethods;
  }

  /**
   * @param done addresses of tests and classes
   */
  static TestNgChoice allBut(Set<String> done, Set<String> skippedMethods) {
    return new TestNgChoice(null, done, skippedMethods);
  }

  static TestNgChoice only(List<TestRef> tests, Set<String> skippedMethods) {
    Set<String> addresses = tests.stream().map(test -> test.address).collect(Collectors.toSet());
    return new TestNgChoice(addresses, Set.of(), skippedMethods);
  }

  /** The number that a method's n-th invocation in this run has in a run of the whole suite. */
  int invocation(String method, int n) {
    List<Integer> chosen = rows.getOrDefault(method, List.of());
    return n < chosen.size() ? chosen.get(n) : n;
  }

  @Override
  public List<IMethodInstance> intercept(List<IMethodInstance> all, ITestContext context) {
    List<ITestNGMethod> chosen = new ArrayList<>();
    for (IMethodInstance each : all) {
      if (wanted == null || isAmong(wanted, each.getMethod(), context)) {
        chosen.add(each.getMethod());
      }
    }
    if (wanted != null) {
      for (ITestNGMethod method : chosen) {
        chooseRows(method, chosen, wanted, context);
      }
      for (int at = 0; at < chosen.size(); at++) {
        for (IMethodInstance each : all) {
          if (dependsOn(chosen.get(at), each.getMethod()) && !chosen.contains(each.getMethod())) {
            chosen.add(each.getMethod());
          }
        }
      }
    }
    List<IMethodInstance> kept = new ArrayList<>(all);
    kept.removeIf(
        each ->
            (wanted != null && !chosen.contains(each.getMethod()))
                || isAmong(done, each.getMethod(), context)
                || skippedMethods.contains(TestNgEvents.idOf(each.getMethod())));
    if (kept.size() < all.size()) {
      kept.forEach(each -> each.getMethod().setIgnoreMissingDependencies(true));
    }
    return kept;
  }

  /** Only where invocations and rows are one and the same; otherwise all of them run. */
  private void chooseRows(
      ITestNGMethod method, List<ITestNGMethod> chosen, Set<String> tests, ITestContext context) {
    String address = TestNgEvents.addressOf(method, context);
    long namesakes =
        chosen.stream()
            .filter(each -> TestNgEvents.addressOf(each, context).equals(address))
            .count();
    Collection<Integer> numbers = new TreeSet<>();
    for (String test : tests) {
      if (test.startsWith(address)) {
        numbers.add(Integer.valueOf(test.substring(address.length())));
      }
    }
    if (namesakes == 1 && method.getInvocationCount() == 1 && !numbers.isEmpty()) {
      rows.put(address, List.copyOf(numbers));
      method.setInvocationNumbers(new ArrayList<>(numbers));
    }
  }

  private static boolean isAmong(
      NavigableSet<String> addresses, ITestNGMethod method, ITestContext context) {
    String address = TestNgEvents.addressOf(method, context);
    return addresses.contains(TestNgEvents.PREFIX + TestNgEvents.classOf(method))
        || requireNonNullElse(addresses.ceiling(address), "").startsWith(address);
  }

  /** TestNG gives both kinds of dependency as regular expressions. */
  private static boolean dependsOn(ITestNGMethod method, ITestNGMethod other) {
    return Stream.of(method.getMethodsDependedUpon())
            .anyMatch(
                name -> other.getMethodName().matches(name.replaceFirst(".*\\w\\.(?=\\w)", "")))
        || Stream.of(method.getGroupsDependedUpon())
            .anyMatch(group -> Stream.of(other.getGroups()).anyMatch(each -> each.matches(group)));
  }
}
