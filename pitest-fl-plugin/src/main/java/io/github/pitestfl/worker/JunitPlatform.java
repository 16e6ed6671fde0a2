package io.github.pitestfl.worker;

import io.github.pitestfl.protocol.Setup;
import io.github.pitestfl.protocol.TestRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit 5 and 6, and whatever else has an engine for their platform. */
@SuppressWarnings("PatternMatchingInstanceof") // Java 11.
final class JunitPlatform implements Framework {
  private final Setup setup;
  private final @Nullable PlainJupiter plain;
  private @Nullable Launcher launcher;

  JunitPlatform(Setup setup) {
    this.setup = setup;
    boolean standard =
        Framework.has("org/junit/jupiter/api/Test.class")
            && !Framework.has("junit-platform.properties")
            && !Framework.has(
                "META-INF/services/org.junit.platform.launcher.LauncherSessionListener")
            && System.getProperties().stringPropertyNames().stream()
                .noneMatch(name -> name.startsWith("junit."));
    plain = standard ? new PlainJupiter() : null;
  }

  @Override
  public void runClasses(
      ClassLoader loader, List<String> classNames, Set<String> skipped, TestLog log) {
    List<DiscoverySelector> classes = new ArrayList<>();
    for (String name : classNames) {
      classes.add(DiscoverySelectors.selectClass(Framework.load(name, loader)));
    }
    LauncherDiscoveryRequestBuilder request = request(classes);
    if (!setup.includedGroups.isEmpty()) {
      request.filters(TagFilter.includeTags(setup.includedGroups));
    }
    if (!setup.excludedGroups.isEmpty()) {
      request.filters(TagFilter.excludeTags(setup.excludedGroups));
    }
    if (!setup.skippedMethods.isEmpty()) {
      PostDiscoveryFilter named =
          test -> FilterResult.includedIf(test.getSource().filter(this::isLeftOut).isEmpty());
      request.filters(named);
    }
    if (!skipped.isEmpty()) {
      PostDiscoveryFilter notYetRun =
          test ->
              FilterResult.includedIf(
                  skipped.stream().noneMatch(done -> overlap(done, test.getUniqueId().toString())));
      request.filters(notYetRun);
    }
    launcher().execute(request.build(), new PlatformEvents(log));
  }

  @Override
  public void runTests(ClassLoader loader, List<TestRef> tests, TestLog log, BooleanSupplier over) {
    List<TestRef> others = plain == null ? tests : plain.run(loader, tests, log, over);
    if (!others.isEmpty() && !over.getAsBoolean()) {
      List<DiscoverySelector> ids = new ArrayList<>();
      others.forEach(test -> ids.add(DiscoverySelectors.selectUniqueId(test.address)));
      launcher().execute(request(ids).build(), new PlatformEvents(log));
    }
  }

  @Override
  public boolean isOutside(TestRef test, TestRef container) {
    return !test.address.startsWith(container.address);
  }

  private boolean isLeftOut(TestSource source) {
    return source instanceof MethodSource
        && setup.skippedMethods.contains(
            ((MethodSource) source).getClassName() + "#" + ((MethodSource) source).getMethodName());
  }

  private static boolean overlap(String one, String other) {
    return one.startsWith(other) || other.startsWith(one);
  }

  /** One test at a time, or their coverage would mix. */
  private static LauncherDiscoveryRequestBuilder request(List<DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
        .selectors(selectors)
        .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
        .configurationParameter("junit.vintage.execution.parallel.enabled", "false");
  }

  private Launcher launcher() {
    if (launcher == null) {
      launcher = LauncherFactory.create();
    }
    return launcher;
  }
}
