package io.github.pitestfl.pit;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.localize.Build;
import io.github.pitestfl.localize.UsageException;
import io.github.pitestfl.runner.Selection;
import io.github.pitestfl.runner.TestJvm;
import io.github.pitestfl.source.Sources;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Predicate;
import org.pitest.mutationtest.config.ReportOptions;
import org.pitest.process.ArgLineParser;
import org.pitest.testapi.TestGroupConfig;

/** PIT's command line, which Gradle's plugin uses too: PIT's options are all there is to know. */
final class CommandLine implements Host {
  /** Such as {@code target/test-classes}, {@code build/classes/java/test} and {@code bin-test}. */
  private static final String TEST_FOLDER = "(?i)(.*[-_])?tests?([-_].*)?|(?-i).*Test";

  private final ReportOptions pit;
  private final Path module = Path.of("").toAbsolutePath();

  CommandLine(ReportOptions pit) {
    this.pit = pit;
  }

  @Override
  public List<Properties> options() {
    return Host.options(pit);
  }

  @Override
  public Optional<String> reasonToStepAside() {
    return pit.skipFailingTests() ? Optional.of(SKIPS_FAILING) : Optional.empty();
  }

  @Override
  public boolean isOneOfMany() {
    return false;
  }

  @Override
  public Build build() {
    List<Path> classPath =
        pit.getClassPathElements().stream()
            .map(this::resolve)
            .filter(entry -> !isThisPlugin(entry))
            .distinct()
            .toList();
    List<Path> codeRoots = classPath.stream().filter(isCode()).toList();
    List<Path> testRoots =
        classPath.stream()
            .filter(entry -> Files.isDirectory(entry) && !codeRoots.contains(entry))
            .toList();
    if (codeRoots.isEmpty() || testRoots.isEmpty()) {
      throw new UsageException(
          "pitest-fl cannot tell the code from the tests. Compile them to different folders, put"
              + " both on --classPath, and name that of the code with --mutableCodePaths.");
    }
    List<String> arguments = new ArrayList<>(List.of("-ea"));
    arguments.addAll(pit.getJvmArgs());
    arguments.addAll(ArgLineParser.split(pit.getArgLine()));
    return new Build(
        new Sources(module, List.copyOf(pit.getSourcePaths()), pit.getInputEncoding()),
        codeRoots,
        testRoots,
        new TestJvm(
            requireNonNullElse(pit.getJavaExecutable(), TestJvm.ownJava()),
            arguments,
            Map.of(),
            Map.of(),
            module,
            classPath,
            List.of(module.resolve("build"), module.resolve("target")),
            selection(testRoots)),
        Globs.ranked(pit.getTargetClasses(), pit));
  }

  private Path resolve(String entry) {
    return module.resolve(entry).normalize();
  }

  /** PIT adds its own class path to that of the tests, but a worker brings our classes itself. */
  private static boolean isThisPlugin(Path entry) {
    URL own = CommandLine.class.getProtectionDomain().getCodeSource().getLocation();
    return entry.equals(Path.of(URI.create(own.toString())));
  }

  private Predicate<Path> isCode() {
    Collection<String> given = requireNonNullElse(pit.getCodePaths(), List.of());
    if (given.isEmpty()) {
      return entry ->
          Files.isDirectory(entry) && !String.valueOf(entry.getFileName()).matches(TEST_FOLDER);
    }
    Predicate<String> globs = Globs.any(given);
    return entry ->
        globs.test(entry.toString())
            || given.stream().anyMatch(path -> !path.contains("*") && resolve(path).equals(entry));
  }

  /** As for PIT and Gradle, a class's name does not matter. */
  private Selection selection(List<Path> testRoots) {
    TestGroupConfig groups = requireNonNullElse(pit.getGroupConfig(), new TestGroupConfig());
    try (Classes classes = new Classes(List.of(), testRoots, List.of())) {
      return Selection.of(
          classes.testNames().stream()
              .map(name -> name.replace('/', '.'))
              .filter(name -> !name.contains("$"))
              .filter(pit.getTargetTestsFilter())
              .toList(),
          groups.getIncludedGroups(),
          groups.getExcludedGroups());
    }
  }
}
