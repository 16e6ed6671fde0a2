package io.github.pitestfl.pit;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.localize.Build;
import io.github.pitestfl.runner.TestJvm;
import io.github.pitestfl.source.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.maven.surefire.api.testset.TestListResolver;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.process.ArgLineParser;
import org.pitest.testapi.TestGroupConfig;
import org.pitest.util.Glob;

/** Describes the project from PIT's options and, under Maven, from Surefire's configuration. */
final class Builds {
  private static final String DEFAULT_INCLUDES =
      "**/Test*.java, **/*Test.java, **/*Tests.java, **/*TestCase.java";
  private static final String DEFAULT_EXCLUDES = "**/*$*";

  private Builds() {}

  /** Empty under PIT's command line and Gradle. */
  static Optional<MavenModule> mavenModule() {
    try {
      return MavenModule.current();
    } catch (NoClassDefFoundError notMaven) {
      return Optional.empty();
    }
  }

  static Build of(ReportOptions pit, Optional<MavenModule> maven) {
    Path module = maven.map(MavenModule::directory).orElse(Path.of("").toAbsolutePath());
    List<Path> classPath =
        pit.getClassPathElements().stream().map(module::resolve).distinct().toList();
    List<Predicate<String>> codePaths =
        List.copyOf(Glob.toGlobPredicates(requireNonNullElse(pit.getCodePaths(), List.of())));
    List<Path> codeRoots =
        classPath.stream()
            .filter(entry -> codePaths.stream().anyMatch(glob -> glob.test(entry.toString())))
            .toList();
    List<Path> testRoots =
        maven
            .map(each -> List.of(each.testOutput()))
            .orElseGet(
                () ->
                    classPath.stream()
                        .filter(entry -> Files.isDirectory(entry) && !codeRoots.contains(entry))
                        .toList());
    Sources sources =
        new Sources(module, List.copyOf(pit.getSourcePaths()), pit.getInputEncoding());
    Predicate<String> rankedClass = pit.getTargetClassesFilter();
    List<Predicate<String>> excludedMethods =
        List.copyOf(Glob.toGlobPredicates(pit.getExcludedMethods()));
    return new Build(
        sources,
        codeRoots,
        testRoots,
        jvm(pit, maven, module, classPath),
        testClasses(pit, maven),
        (className, method) ->
            rankedClass.test(className)
                && excludedMethods.stream().noneMatch(glob -> glob.test(method)));
  }

  private static TestJvm jvm(
      ReportOptions pit, Optional<MavenModule> maven, Path module, List<Path> classPath) {
    List<String> arguments = new ArrayList<>(List.of("-ea"));
    arguments.addAll(pit.getJvmArgs());
    arguments.addAll(ArgLineParser.split(pit.getArgLine()));
    arguments.removeIf(argument -> argument.matches("-javaagent:.*jacoco.*|[@$]\\{.*}"));
    TestGroupConfig groups = requireNonNullElse(pit.getGroupConfig(), new TestGroupConfig());
    return new TestJvm(
        requireNonNullElse(
            pit.getJavaExecutable(),
            Path.of(System.getProperty("java.home"), "bin", "java").toString()),
        arguments,
        maven.map(MavenModule::systemProperties).orElse(Map.of()),
        pit.getEnvironmentVariables(),
        maven.flatMap(each -> each.setting("workingDirectory")).map(module::resolve).orElse(module),
        classPath,
        List.of(maven.map(MavenModule::buildDirectory).orElse(module.resolve("build"))),
        groups.getIncludedGroups(),
        groups.getExcludedGroups());
  }

  /** Those that Surefire would run, and those that {@code targetTests} picks out by their name. */
  private static Predicate<String> testClasses(ReportOptions pit, Optional<MavenModule> maven) {
    List<String> includes = maven.map(each -> each.list("includes")).orElse(List.of());
    List<String> excludes = maven.map(each -> each.list("excludes")).orElse(List.of());
    TestListResolver surefire =
        new TestListResolver(
            includes.isEmpty() ? List.of(DEFAULT_INCLUDES) : includes,
            excludes.isEmpty() ? List.of(DEFAULT_EXCLUDES) : excludes);
    Predicate<String> target = pit.getTargetTestsFilter();
    Collection<Predicate<String>> globs = requireNonNullElse(pit.getTargetTests(), List.of());
    return name -> {
      String neighbour = name.substring(0, name.lastIndexOf('.') + 1) + "_";
      boolean picked = globs.stream().anyMatch(glob -> glob.test(name) && !glob.test(neighbour));
      return target.test(name)
          && ((picked && !name.contains("$"))
              || surefire.shouldRun(name.replace('.', '/') + ".class", null));
    };
  }
}
