package io.github.pitestfl.maven;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.internal.DefaultLegacySupport;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** The module that Maven is building. */
public final class MavenModule {
  static final String SUREFIRE = "org.apache.maven.plugins:maven-surefire-plugin";

  private final MavenSession session;
  private final MavenProject project;
  private final MavenProject compiled;

  public MavenModule(MavenSession running) {
    project = running.getCurrentProject();
    // A goal that forks the lifecycle finds late properties and source roots only in the fork.
    compiled = requireNonNullElse(project.getExecutionProject(), project);
    session = running.clone();
    session.setCurrentProject(compiled);
  }

  /** For code to which Maven injects nothing, such as PIT's extensions. */
  public static Optional<MavenModule> current() {
    // It keeps the session in a thread-local, which every instance shares.
    return Optional.ofNullable(new DefaultLegacySupport().getSession()).map(MavenModule::new);
  }

  public Path directory() {
    return project.getBasedir().toPath();
  }

  public Path buildDirectory() {
    return Path.of(project.getBuild().getDirectory());
  }

  /** Whether Maven builds other modules in the same run. */
  public boolean isOneOfMany() {
    return session.getProjects().size() > 1;
  }

  /** Those of the first execution that runs tests, which is usually the only one. */
  public Settings surefire() {
    Optional<Plugin> plugin = Optional.ofNullable(project.getPlugin(SUREFIRE));
    List<Settings> executions =
        plugin.stream()
            .flatMap(found -> found.getExecutions().stream())
            .filter(each -> each.getGoals().contains("test"))
            .filter(each -> each.getPhase() == null || each.getPhase().equals("test"))
            .map(each -> settings(Stream.of(each, plugin.orElseThrow())))
            .toList();
    return Stream.concat(executions.stream().filter(each -> !skips(each)), executions.stream())
        .findFirst()
        .orElseGet(() -> settings(plugin.stream()));
  }

  public static boolean skips(Settings surefire) {
    return surefire.flag("skip", "maven.test.skip", false)
        || surefire.flag("skipTests", "skipTests", false)
        || surefire.flag("skipExec", "maven.test.skip.exec", false);
  }

  /**
   * Whatever the pom says to a plugin, in any of its executions.
   *
   * @param key {@code group:artifact}
   */
  public Settings settingsOf(String key) {
    Stream<Plugin> managed =
        Stream.ofNullable(project.getPluginManagement())
            .flatMap(all -> Stream.ofNullable(all.getPluginsAsMap().get(key)));
    return settings(
        Stream.concat(Stream.ofNullable(project.getPlugin(key)), managed)
            .flatMap(plugin -> Stream.concat(plugin.getExecutions().stream(), Stream.of(plugin))));
  }

  /** Where the pom gives {@code fl.*} options; a later layer overrides an earlier one. */
  public List<Properties> optionsInPom() {
    Properties implied = new Properties();
    if (surefire().flag("testFailureIgnore", "maven.test.failure.ignore", false)) {
      implied.setProperty("fl.failBuild", "false");
    }
    return List.of(implied, compiled.getProperties());
  }

  public Properties userProperties() {
    return session.getUserProperties();
  }

  /**
   * @param keys each as {@code group:artifact}
   */
  public List<Path> dependencies(List<String> keys) {
    return project.getArtifacts().stream()
        .filter(each -> keys.contains(each.getGroupId() + ":" + each.getArtifactId()))
        .map(each -> each.getFile().toPath())
        .toList();
  }

  MavenSession session() {
    return session;
  }

  /** With its dependencies resolved. */
  MavenProject project() {
    return project;
  }

  /** As the goals that compiled it left it. */
  MavenProject compiled() {
    return compiled;
  }

  @SuppressWarnings("deprecation") // Maven cannot inject into one of PIT's extensions.
  <T> T component(Class<T> role) {
    try {
      return session.getContainer().lookup(role);
    } catch (ComponentLookupException e) {
      throw new IllegalStateException("This Maven has no " + role.getName(), e);
    }
  }

  private Settings settings(Stream<? extends ConfigurationContainer> layers) {
    return new Settings(
        layers.flatMap(each -> Stream.ofNullable((Xpp3Dom) each.getConfiguration())).toList(),
        new PluginParameterExpressionEvaluator(session, new MojoExecution(new MojoDescriptor())),
        Set.of());
  }
}
