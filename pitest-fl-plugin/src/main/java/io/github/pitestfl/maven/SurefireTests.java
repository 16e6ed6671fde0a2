package io.github.pitestfl.maven;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.localize.UsageException;
import io.github.pitestfl.runner.Selection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.apache.maven.surefire.api.testset.TestListResolver;

/** The tests that Surefire would run, and their order. */
final class SurefireTests {
  private static final List<String> DEFAULT_INCLUDES =
      List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java");
  private static final List<String> DEFAULT_EXCLUDES = List.of("**/*$*");

  private final Settings surefire;
  private final Path module;

  SurefireTests(Settings surefire, Path module) {
    this.surefire = surefire;
    this.module = module;
  }

  /**
   * @param choice is given a class's binary name, and whether Surefire would run it
   */
  Selection select(Classes classes, BiPredicate<String, Boolean> choice) {
    Optional<String> named = surefire.text("test", "test");
    List<Path> suiteFiles =
        named.isPresent()
            ? List.of()
            : surefire.list("suiteXmlFiles", "surefire.suiteXmlFiles").stream()
                .map(module::resolve)
                .toList();
    TestListResolver patterns =
        named
            .map(TestListResolver::new)
            .orElseGet(
                () ->
                    new TestListResolver(
                        patterns("includes", DEFAULT_INCLUDES),
                        patterns("excludes", DEFAULT_EXCLUDES)));
    List<String> chosen = new ArrayList<>();
    for (String name : classes.testNames()) {
      boolean runs = !suiteFiles.isEmpty() || patterns.shouldRun(name + ".class", null);
      if (choice.test(name.replace('/', '.'), runs)) {
        chosen.add(name.replace('/', '.'));
      }
    }
    switch (surefire.text("runOrder", "surefire.runOrder").orElse("")) {
      case "alphabetical" -> chosen.sort(Comparator.naturalOrder());
      case "reversealphabetical" -> chosen.sort(Comparator.reverseOrder());
      default -> {}
    }
    return new Selection(
        chosen,
        patterns.hasMethodPatterns()
            ? skippedMethods(classes, Set.copyOf(chosen), patterns)
            : Set.of(),
        Settings.split(surefire.text("groups", "groups")),
        Settings.split(surefire.text("excludedGroups", "excludedGroups")),
        suiteFiles,
        suiteFiles.isEmpty() && !surefire.flag("reuseForks", "reuseForks", true));
  }

  private List<String> patterns(String name, List<String> otherwise) {
    List<String> patterns = new ArrayList<>(surefire.list(name, "surefire." + name));
    Optional<Path> file =
        surefire.text(name + "File", "surefire." + name + "File").map(module::resolve);
    if (file.isPresent()) {
      try {
        Files.readAllLines(file.get()).stream()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .forEach(patterns::add);
      } catch (IOException e) {
        throw new UsageException("Surefire's " + name + "File " + file.get() + " cannot be read.");
      }
    }
    return patterns.isEmpty() ? otherwise : patterns;
  }

  /** A nested class runs with the class around it, but its methods go by its own name. */
  private static Set<String> skippedMethods(
      Classes classes, Set<String> chosen, TestListResolver patterns) {
    Set<String> skipped = new HashSet<>();
    for (String name : classes.testNames()) {
      String binary = name.replace('/', '.');
      if (chosen.contains(binary) || chosen.contains(binary.replaceFirst("\\$.*", ""))) {
        classes.lineage(name).stream()
            .flatMap(type -> type.methods.stream())
            .filter(method -> !patterns.shouldRun(name + ".class", method.name))
            .forEach(method -> skipped.add(binary + "#" + method.name));
      }
    }
    return skipped;
  }
}
