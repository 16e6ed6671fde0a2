package io.github.pitestfl.maven;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.localize.Build;
import io.github.pitestfl.runner.Selection;
import io.github.pitestfl.runner.TestJvm;
import io.github.pitestfl.source.Sources;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Describes a module, and the modules of the same build that it depends on, for a run. */
public final class MavenBuild {
  private final MavenModule module;
  private final Settings surefire;
  private final SurefireJvm fork;
  private final Path code;
  private final Path tests;

  public MavenBuild(MavenModule module, Settings surefire) {
    this.module = module;
    this.surefire = surefire;
    fork = new SurefireJvm(module, surefire);
    var folders = module.compiled().getBuild();
    code = folder("classesDirectory", folders.getOutputDirectory());
    tests = folder("testClassesDirectory", folders.getTestOutputDirectory());
  }

  /** The arguments in a line that is written as for Surefire. */
  public List<String> split(String argLine) {
    return fork.split(argLine);
  }

  /**
   * @param testChoice is given a test class's binary name, and whether Surefire would run it
   */
  public Build describe(BiPredicate<String, Boolean> testChoice, Consumer<String> console) {
    Siblings siblings = Siblings.of(module);
    if (!siblings.leftOut().isEmpty()) {
      console.accept(
          "This build leaves out "
              + String.join(", ", siblings.leftOut().stream().distinct().toList())
              + ", so no line there can be blamed. Add -am to include them.");
    }
    List<Path> classPath = TestClassPath.of(module, surefire, List.of(tests, code));
    if (Stream.of(code, tests).anyMatch(MavenBuild::isModule)
        && surefire.flag("useModulePath", "surefire.useModulePath", true)) {
      classPath.add(
          ModuleServices.write(classPath, module.buildDirectory().resolve("pitest-fl-services")));
    }
    Selection selection;
    try (Classes classes = new Classes(List.of(), List.of(tests), classPath)) {
      selection = new SurefireTests(surefire, module.directory()).select(classes, testChoice);
    }
    TestJvm jvm =
        new TestJvm(
            fork.java().orElseGet(TestJvm::ownJava),
            fork.arguments(),
            fork.systemProperties(),
            fork.environment(),
            fork.workingDirectory(),
            classPath,
            List.of(module.buildDirectory()),
            selection);
    return new Build(
        sources(siblings),
        Stream.concat(Stream.of(code), siblings.code().stream()).toList(),
        Stream.concat(Stream.of(tests), siblings.helpers().stream()).toList(),
        jvm,
        (className, method) -> true);
  }

  /** For a suite that is green here: says so if it was red under Surefire. */
  public Optional<String> doubtAboutGreen(Build build) {
    return SurefireReports.disagreement(
        folder("reportsDirectory", module.buildDirectory().resolve("surefire-reports").toString()),
        build);
  }

  private static boolean isModule(Path classes) {
    return Files.exists(classes.resolve(ModuleServices.DESCRIPTOR));
  }

  private Path folder(String parameter, String otherwise) {
    return module.directory().resolve(surefire.text(parameter).orElse(otherwise));
  }

  private Sources sources(Siblings siblings) {
    List<Path> roots = new ArrayList<>();
    for (MavenProject each :
        Stream.concat(Stream.of(module.project()), siblings.modules().stream()).toList()) {
      MavenProject compiled = requireNonNullElse(each.getExecutionProject(), each);
      // Kotlin's plugin does not always tell Maven of its folders.
      Stream.of(
              compiled.getCompileSourceRoots(),
              compiled.getTestCompileSourceRoots(),
              List.of("src/main/kotlin", "src/test/kotlin"))
          .flatMap(List::stream)
          .map(each.getBasedir().toPath()::resolve)
          .forEach(roots::add);
    }
    Charset charset =
        module
            .settingsOf("org.apache.maven.plugins:maven-compiler-plugin")
            .text("encoding", "project.build.sourceEncoding")
            .map(Charset::forName)
            .orElseGet(Charset::defaultCharset);
    return new Sources(module.directory(), roots, charset);
  }
}
