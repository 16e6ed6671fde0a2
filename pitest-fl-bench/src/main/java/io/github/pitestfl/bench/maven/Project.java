package io.github.pitestfl.bench.maven;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Refusal;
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
  private static final String PIT_VERSION = "1.30.2";
  private static final String PIT = "org.pitest:pitest-maven:" + PIT_VERSION;
  private static final String PIT_COMMAND_LINE = "org.pitest:pitest-command-line:" + PIT_VERSION;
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
    maven.require(directory + " does not compile", directory, log, List.of("test-compile"));
  }

  /** Tells a red suite from a build that failed before its tests. */
  public boolean hasTestReports() throws IOException {
    return !Folders.files(directory.resolve("target/surefire-reports")).isEmpty();
  }

  public Usage test(Path log) throws IOException, InterruptedException {
    clearTarget();
    return maven.run(directory, log, List.of("test"));
  }

  /** Runs PIT's goal with the plugin's jar. */
  public Usage pit(Path pluginJar, List<String> options, Path reports, Path log)
      throws IOException, InterruptedException {
    Model model = pom.clone();
    addJar(addPit(model), PluginOptions.ARTIFACT, pluginJar);
    return runPit(model, options, reports, log);
  }

  /**
   * Runs PIT's goal without the plugin, and with a jar that filters its mutants if one is given.
   */
  public Usage stockPit(@Nullable Path filterJar, List<String> options, Path reports, Path log)
      throws IOException, InterruptedException {
    Model model = pom.clone();
    Plugin pit = addPit(model);
    skipFailingTests(pit);
    if (filterJar != null) {
      addJar(pit, "filter", filterJar);
    }
    return runPit(model, options, reports, log);
  }

  /** Runs the goal that needs no change to the pom, as it is installed in the local repository. */
  public Usage goal(List<String> options, Path reports, Path log)
      throws IOException, InterruptedException {
    String plugin = PluginOptions.GROUP + ":pitest-fl-maven:" + PluginOptions.version();
    Usage usage = runReporting(List.of(plugin + ":localize"), options, reports, log);
    if (Maven.errors(log).contains("Plugin " + plugin + " or one of its dependencies")) {
      throw new Refusal(
          plugin + " is not in the local repository; run mvn install in pitest-fl's folder");
    }
    return usage;
  }

  /**
   * Runs PIT's command line with the plugin's jar. Maven finds the jars first, which is not timed.
   */
  public Usage commandLine(Path pluginJar, List<String> options, Path reports, Path log)
      throws IOException, InterruptedException {
    Model model = pom.clone();
    model.addDependency(Poms.dependency(PIT_COMMAND_LINE, "test"));
    if (usesJunitPlatform()) {
      model.addDependency(Poms.dependency(JUNIT5_PLUGIN, "test"));
    }
    Path list = reports.resolveSibling("class-path.txt").toAbsolutePath();
    List<String> arguments = new ArrayList<>(List.of("-f", SIDE_POM));
    arguments.addAll(Maven.writeClassPath(list.toString()));
    Poms.write(directory.resolve(SIDE_POM), model);
    try {
      maven.require("Maven could not fetch PIT's command line", directory, log, arguments);
    } finally {
      Files.delete(directory.resolve(SIDE_POM));
    }
    List<Path> jars = new ArrayList<>(List.of(pluginJar));
    jars.addAll(
        new Jars(maven, reports.resolveSibling("jars")).withLauncher(Maven.readClassPath(list)));
    Folders.delete(reports);
    clearTarget();
    return maven.launch(directory, log, PitCommandLine.of(directory, jars, options, reports));
  }

  private Usage runPit(Model model, List<String> options, Path reports, Path log)
      throws IOException, InterruptedException {
    Poms.write(directory.resolve(SIDE_POM), model);
    try {
      return runReporting(
          List.of("-f", SIDE_POM, "test-compile", "pitest:mutationCoverage"),
          options,
          reports,
          log);
    } finally {
      Files.delete(directory.resolve(SIDE_POM));
    }
  }

  private Usage runReporting(List<String> goals, List<String> options, Path reports, Path log)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(goals);
    arguments.add("-DreportsDirectory=" + reports.toAbsolutePath());
    arguments.addAll(options);
    Folders.delete(reports);
    clearTarget();
    return maven.run(directory, log, arguments);
  }

  /** No run may profit from the test reports or caches of an earlier one. */
  private void clearTarget() throws IOException {
    for (Path output : Folders.children(Files.createDirectories(directory.resolve("target")))) {
      if (!COMPILER_OUTPUT.contains(output.getFileName().toString())) {
        Folders.delete(output);
      }
    }
  }

  private Plugin addPit(Model model) {
    Plugin pit = Poms.addPlugin(model, PIT);
    pit.getDependencies()
        .removeIf(
            dependency ->
                dependency
                    .getArtifactId()
                    .matches(PluginOptions.ARTIFACT + "|pitest-junit5-plugin"));
    if (usesJunitPlatform()) {
      pit.addDependency(Poms.dependency(JUNIT5_PLUGIN, "compile"));
    }
    return pit;
  }

  private boolean usesJunitPlatform() {
    return pom.getDependencies().stream()
        .anyMatch(dependency -> dependency.getGroupId().startsWith("org.junit."));
  }

  private static void addJar(Plugin pit, String artifact, Path jar) {
    Dependency dependency = Poms.dependency(PluginOptions.GROUP + ":" + artifact + ":0", "system");
    dependency.setSystemPath(jar.toString());
    pit.addDependency(dependency);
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
