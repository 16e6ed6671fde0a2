package io.github.pitestfl;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "io.github.pitestfl.";
  private static final JavaClasses PLUGIN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.github.pitestfl");

  /** What each package may import. */
  private static final Map<String, String> ARROWS =
      Map.ofEntries(
          Map.entry("pit", "maven localize report runner instrument source evidence"),
          Map.entry("maven", "localize runner instrument source protocol"),
          Map.entry(
              "localize",
              "observe plan patch config wp mutate rank report runner instrument source protocol probe evidence"),
          Map.entry("plan", "observe mutate rank runner instrument source protocol probe evidence"),
          Map.entry("slice", "instrument"),
          Map.entry("observe", "slice runner instrument source protocol probe evidence"),
          Map.entry("patch", "observe rank runner instrument source protocol probe evidence"),
          Map.entry("mutate", "instrument source probe evidence"),
          Map.entry("config", "instrument source protocol probe evidence"),
          Map.entry("wp", "source probe evidence"),
          Map.entry("report", "rank source evidence"),
          Map.entry("rank", "evidence"),
          Map.entry("runner", "instrument protocol"),
          Map.entry("instrument", "probe"),
          Map.entry("worker", "protocol probe"),
          Map.entry("source", ""),
          Map.entry("evidence", ""),
          Map.entry("protocol", ""),
          Map.entry("probe", ""));

  @Test
  void packagesImportOnlyAlongTheArrows() {
    Set<String> allowed = new TreeSet<>();
    ARROWS.forEach(
        (from, to) -> Stream.of(to.split(" ")).forEach(each -> allowed.add(from + " -> " + each)));
    for (JavaClass type : PLUGIN) {
      assertThat(ARROWS).containsKey(packageOf(type));
      for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
        JavaClass target = dependency.getTargetClass().getBaseComponentType();
        if (target.getName().startsWith(ROOT) && !packageOf(target).equals(packageOf(type))) {
          assertThat(packageOf(type) + " -> " + packageOf(target))
              .as(dependency::getDescription)
              .isIn(allowed);
        }
      }
    }
  }

  @Test
  void thereAreNoCycles() {
    slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(PLUGIN);
  }

  @Test
  void theWorkerUsesOnlyTheJdkAndTestFrameworks() {
    classes()
        .that()
        .resideInAnyPackage(ours("worker"))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            ROOT + ".",
            "java..",
            "org.jspecify..",
            "org.junit..",
            "junit..",
            "org.opentest4j..",
            "org.testng..")
        .check(PLUGIN);
    classes()
        .that()
        .resideInAnyPackage(ours("probe protocol"))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(ROOT + ".", "java..", "org.jspecify..")
        .check(PLUGIN);
  }

  @Test
  void evidenceAndRankingDoNoInputOrOutput() {
    classes()
        .that()
        .resideInAnyPackage(ours("evidence rank"))
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            ROOT + ".", "java.lang..", "java.math..", "java.util..", "org.jspecify..")
        .check(PLUGIN);
  }

  @Test
  void onlyTheAdaptersKnowPitAndMaven() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ours("pit maven"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.pitest..", "org.apache.maven.execution..", "org.apache.maven.project..")
        .check(PLUGIN);
  }

  private static String packageOf(JavaClass type) {
    return type.getPackageName().substring(ROOT.length()).split("\\.")[0];
  }

  private static String[] ours(String names) {
    return Stream.of(names.split(" ")).map(name -> ROOT + name + "..").toArray(String[]::new);
  }
}
