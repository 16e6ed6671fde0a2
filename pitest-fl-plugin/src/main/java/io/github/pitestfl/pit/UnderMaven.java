package io.github.pitestfl.pit;

import io.github.pitestfl.localize.Build;
import io.github.pitestfl.localize.Publication;
import io.github.pitestfl.maven.MavenBuild;
import io.github.pitestfl.maven.MavenModule;
import io.github.pitestfl.maven.Settings;
import io.github.pitestfl.runner.Selection;
import io.github.pitestfl.runner.TestJvm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pitest.mutationtest.config.ReportOptions;

/**
 * Surefire's configuration, with what the user told PIT itself on top. PIT's options will not do
 * for that, since they mix in a part of Surefire's, and not as Surefire reads it.
 */
final class UnderMaven implements Host {
  private final MavenModule module;
  private final ReportOptions pit;
  private final Settings told;
  private final Settings surefire;

  private UnderMaven(MavenModule module, ReportOptions pit) {
    this.module = module;
    this.pit = pit;
    told = module.settingsOf("org.pitest:pitest-maven");
    Settings all =
        isOff("parseSurefireConfig") ? module.surefire().withoutPom() : module.surefire();
    surefire = isOff("parseSurefireArgLine") ? all.without("argLine") : all;
  }

  static Optional<Host> find(ReportOptions pit) {
    return MavenModule.current().map(module -> new UnderMaven(module, pit));
  }

  private boolean isOff(String parameter) {
    return told.text(parameter).equals(Optional.of("false"));
  }

  @Override
  public List<Properties> options() {
    List<Properties> layers = new ArrayList<>(module.optionsInPom());
    layers.addAll(Host.options(pit));
    layers.add(module.userProperties());
    return layers;
  }

  @Override
  public Optional<String> reasonToStepAside() {
    if (MavenModule.skips(surefire)) {
      return Optional.of("Surefire skips the tests");
    }
    // PIT's own flag is also set by Surefire's testFailureIgnore.
    return told.text("skipFailingTests").filter(Boolean::parseBoolean).map(on -> SKIPS_FAILING);
  }

  @Override
  public boolean isOneOfMany() {
    return module.isOneOfMany();
  }

  @Override
  public Build build() {
    MavenBuild maven = new MavenBuild(module, surefire);
    Build build = maven.describe(testChoice(), Publication::say);
    TestJvm jvm = build.jvm();
    List<String> arguments = new ArrayList<>(jvm.arguments());
    arguments.addAll(list("jvmArgs"));
    told.text("argLine").stream()
        .flatMap(line -> maven.split(line).stream())
        // Both lines often name the same agent, which must not start twice.
        .filter(each -> !(each.startsWith("-javaagent:") && jvm.arguments().contains(each)))
        .forEach(arguments::add);
    Map<String, String> environment = new LinkedHashMap<>(jvm.environment());
    environment.putAll(told.map("environmentVariables"));
    return new Build(
        build.sources(),
        build.codeRoots(),
        build.testRoots(),
        new TestJvm(
            told.text("jvm").orElse(jvm.java()),
            arguments,
            jvm.systemProperties(),
            environment,
            jvm.workingDirectory(),
            classPath(jvm.classPath()),
            jvm.buildDirectories(),
            withGroups(jvm.selection())),
        Globs.ranked(list("targetClasses"), pit));
  }

  @Override
  public Optional<String> doubtAboutGreen(Build build) {
    return new MavenBuild(module, surefire).doubtAboutGreen(build);
  }

  /** Surefire's classes within {@code targetTests}, and those that it picks out by their name. */
  private BiPredicate<String, Boolean> testChoice() {
    List<String> targets = list("targetTests");
    Predicate<String> excluded = Globs.any(list("excludedTestClasses"));
    List<Predicate<String>> globs = targets.stream().map(List::of).map(Globs::any).toList();
    return (name, surefireRuns) -> {
      String neighbour = name.substring(0, name.lastIndexOf('.') + 1) + "_";
      boolean within = globs.isEmpty() || globs.stream().anyMatch(glob -> glob.test(name));
      boolean picked =
          !name.contains("$")
              && globs.stream().anyMatch(glob -> glob.test(name) && !glob.test(neighbour));
      return !excluded.test(name) && (picked || (within && surefireRuns));
    };
  }

  private List<Path> classPath(List<Path> surefires) {
    List<Path> excluded = module.dependencies(list("classpathDependencyExcludes"));
    return Stream.concat(
            surefires.stream().filter(entry -> !excluded.contains(entry)),
            list("additionalClasspathElements").stream().map(module.directory()::resolve))
        .distinct()
        .toList();
  }

  private Selection withGroups(Selection tests) {
    List<String> included = list("includedGroups");
    return new Selection(
        tests.classes(),
        tests.skippedMethods(),
        included.isEmpty() ? tests.includedGroups() : included,
        Stream.concat(tests.excludedGroups().stream(), list("excludedGroups").stream())
            .distinct()
            .toList(),
        tests.suiteFiles(),
        tests.jvmPerClass());
  }

  /** PIT's properties have the names of its parameters. */
  private List<String> list(String parameter) {
    return told.list(parameter, parameter);
  }
}
