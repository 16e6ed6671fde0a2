package io.github.pitestfl.bench.maven;

import io.github.pitestfl.bench.common.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * A single-module Maven project that is built in place. PIT is added through a side pom, so nothing
 * needs installing.
 */
public final class Project {
  private static final String PIT = "org.pitest:pitest-maven:1.30.2";
  private static final String JUNIT5_PLUGIN = "org.pitest:pitest-junit5-plugin:1.2.3";
  private static final String SIDE_POM = "pom-fl-bench.xml";
  private static final Set<String> COMPILER_OUTPUT =
      Set.of(
          "classes", "test-classes", "maven-status", "generated-sources", "generated-test-sources");

  private final Maven maven;
  private final Path directory;
  private final Model pom;

  public Project(Maven maven, Path directory) throws IOException {
    this.maven = maven;
    this.directory = directory.toAbsolutePath().normalize();
    this.pom = Poms.read(directory.resolve("pom.xml"));
  }

  /** The folder in which a run of the plugin left its reports. */
  public static Path localization(Path reports) {
    return reports.resolve("fault-localization");
  }

  /** Keeps compilation out of the timed runs. */
  public void compile(Path log) throws IOException, InterruptedException {
    if (!Files.isDirectory(directory.resolve("target/test-classes"))) {
      maven.require(directory + " does not compile", directory, log, List.of("test-compile"));
    }
  }

  public Usage test(Path log) throws IOException, InterruptedException {
    return runAfresh(log, List.of("test"));
  }

  /** Runs PIT with the plugin's jar, or stock PIT where that is null. */
  public Usage pit(@Nullable Path pluginJar, List<String> options, Path reports, Path log)
      throws IOException, InterruptedException {
    Folders.delete(reports);
    List<String> arguments =
        new ArrayList<>(List.of("-f", SIDE_POM, "test-compile", "pitest:mutationCoverage"));
    arguments.add("-DreportsDirectory=" + reports.toAbsolutePath());
    arguments.addAll(options);
    Poms.write(directory.resolve(SIDE_POM), withPit(pluginJar));
    try {
      return runAfresh(log, arguments);
    } finally {
      Files.delete(directory.resolve(SIDE_POM));
    }
  }

  /** No run may profit from the test reports or caches of an earlier one. */
  private Usage runAfresh(Path log, List<String> arguments)
      throws IOException, InterruptedException {
    for (Path output : Folders.children(Files.createDirectories(directory.resolve("target")))) {
      if (!COMPILER_OUTPUT.contains(output.getFileName().toString())) {
        Folders.delete(output);
      }
    }
    return maven.run(directory, log, arguments);
  }

  private Model withPit(@Nullable Path pluginJar) {
    Model model = pom.clone();
    Plugin pit = Poms.addPlugin(model, PIT);
    pit.getDependencies()
        .removeIf(
            dependency ->
                dependency.getArtifactId().matches(Localizer.ARTIFACT + "|pitest-junit5-plugin"));
    if (model.getDependencies().stream()
        .anyMatch(dependency -> dependency.getGroupId().startsWith("org.junit."))) {
      pit.addDependency(Poms.dependency(JUNIT5_PLUGIN, "compile"));
    }
    if (pluginJar == null) {
      skipFailingTests(pit);
    } else {
      Dependency ours =
          Poms.dependency("io.github.pitestfl:" + Localizer.ARTIFACT + ":0", "system");
      ours.setSystemPath(pluginJar.toString());
      pit.addDependency(ours);
    }
    return model;
  }

  /** Without it stock PIT refuses a red suite, and it has no property for the command line. */
  private static void skipFailingTests(Plugin pit) {
    Xpp3Dom skip = new Xpp3Dom("skipFailingTests");
    skip.setValue("true");
    Xpp3Dom configuration = new Xpp3Dom("configuration");
    configuration.addChild(skip);
    pit.setConfiguration(Xpp3Dom.mergeXpp3Dom(configuration, (Xpp3Dom) pit.getConfiguration()));
  }
}
