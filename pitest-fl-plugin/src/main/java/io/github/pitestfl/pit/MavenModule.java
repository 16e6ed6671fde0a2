package io.github.pitestfl.pit;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.internal.DefaultLegacySupport;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** The module that Maven is building. PIT hands its extensions only part of what Surefire uses. */
final class MavenModule {
  private final MavenSession session;
  private final MavenProject project;

  private MavenModule(MavenSession session) {
    this.session = session;
    this.project = session.getCurrentProject();
  }

  static Optional<MavenModule> current() {
    // It keeps the session in a thread-local, which every instance shares.
    return Optional.ofNullable(new DefaultLegacySupport().getSession()).map(MavenModule::new);
  }

  Path directory() {
    return project.getBasedir().toPath();
  }

  Path buildDirectory() {
    return Path.of(project.getBuild().getDirectory());
  }

  Path testOutput() {
    return Path.of(project.getBuild().getTestOutputDirectory());
  }

  Properties userProperties() {
    return session.getUserProperties();
  }

  Map<String, String> systemProperties() {
    Map<String, String> properties = new LinkedHashMap<>();
    properties.put("basedir", directory().toString());
    properties.put("localRepository", session.getLocalRepository().getBasedir());
    children("systemPropertyVariables")
        .forEach(each -> properties.put(each.getName(), requireNonNullElse(each.getValue(), "")));
    userProperties()
        .stringPropertyNames()
        .forEach(name -> properties.put(name, userProperties().getProperty(name)));
    return properties;
  }

  Optional<String> setting(String name) {
    return element(name).map(Xpp3Dom::getValue);
  }

  List<String> list(String name) {
    return children(name).map(Xpp3Dom::getValue).filter(Objects::nonNull).toList();
  }

  private Stream<Xpp3Dom> children(String name) {
    return element(name).stream().flatMap(element -> Stream.of(element.getChildren()));
  }

  private Optional<Xpp3Dom> element(String name) {
    return Optional.ofNullable(
            project.getGoalConfiguration(
                "org.apache.maven.plugins", "maven-surefire-plugin", "default-test", null))
        .map(all -> all.getChild(name));
  }
}
