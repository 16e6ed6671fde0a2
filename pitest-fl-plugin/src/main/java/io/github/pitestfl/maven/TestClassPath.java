package io.github.pitestfl.maven;

import io.github.pitestfl.localize.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.resolver.filter.ScopeArtifactFilter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.surefire.shared.utils.io.SelectorUtils;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** The class path that Surefire gives the tests, with the parts of JUnit that it adds unasked. */
final class TestClassPath {
  private static final String PLATFORM = "org.junit.platform:junit-platform-";
  private static final String JUPITER = "org.junit.jupiter:junit-jupiter-";

  private final MavenModule module;
  private final Settings surefire;

  /** By {@code group:artifact}. */
  private final Map<String, String> versions = new LinkedHashMap<>();

  private final List<Path> entries = new ArrayList<>();

  private TestClassPath(MavenModule module, Settings surefire) {
    this.module = module;
    this.surefire = surefire;
  }

  static List<Path> of(MavenModule module, Settings surefire, List<Path> ownClasses) {
    TestClassPath path = new TestClassPath(module, surefire);
    path.entries.addAll(ownClasses);
    path.addDependencies();
    surefire.list("additionalClasspathElements", "maven.test.additionalClasspath").stream()
        .map(module.directory()::resolve)
        .forEach(path.entries::add);
    for (Settings extra : surefire.groups("additionalClasspathDependencies")) {
      path.add(
          extra.text("groupId").orElse("") + ":" + extra.text("artifactId").orElse(""),
          extra.text("version").orElse(""));
    }
    path.addJunit();
    return path.entries;
  }

  private void addDependencies() {
    List<String> excluded =
        surefire.list("classpathDependencyExcludes", "maven.test.dependency.excludes");
    Optional<ScopeArtifactFilter> excludedScope =
        surefire.text("classpathDependencyScopeExclude").map(ScopeArtifactFilter::new);
    for (Artifact artifact : module.project().getArtifacts()) {
      String key = artifact.getGroupId() + ":" + artifact.getArtifactId();
      if (artifact.getArtifactHandler().isAddedToClasspath()
          && excludedScope.filter(scope -> scope.include(artifact)).isEmpty()
          && excluded.stream()
              .noneMatch(glob -> SelectorUtils.match(glob + ":*", artifact.getId() + ":"))) {
        versions.put(key, artifact.getVersion());
        entries.add(artifact.getFile().toPath());
      }
    }
  }

  private void addJunit() {
    Stream.ofNullable(module.project().getPlugin(MavenModule.SUREFIRE))
        .flatMap(plugin -> plugin.getDependencies().stream())
        .filter(each -> each.getArtifactId().endsWith("-engine"))
        .forEach(each -> add(each.getGroupId() + ":" + each.getArtifactId(), each.getVersion()));
    String jupiter = versions.get(JUPITER + "api");
    if (jupiter != null && !versions.containsKey(JUPITER + "engine")) {
      add(JUPITER + "engine", jupiter);
      if (versions.containsKey("junit:junit")) {
        add("org.junit.vintage:junit-vintage-engine", jupiter);
      }
    }
    String platform = versions.get(PLATFORM + "engine");
    if (platform != null) {
      add(PLATFORM + "launcher", platform);
    }
  }

  /** With what it needs, where the project has no version of its own. */
  private void add(String key, String version) {
    if (versions.containsKey(key)) {
      return;
    }
    MavenProject project = module.project();
    Dependency wanted = new Dependency(new DefaultArtifact(key + ":" + version), "runtime");
    CollectRequest request =
        new CollectRequest(List.of(wanted), List.of(), project.getRemoteProjectRepositories());
    try {
      for (ArtifactResult result :
          module
              .component(RepositorySystem.class)
              .resolveDependencies(
                  module.session().getRepositorySession(), new DependencyRequest(request, null))
              .getArtifactResults()) {
        var found = result.getArtifact();
        if (versions.putIfAbsent(
                found.getGroupId() + ":" + found.getArtifactId(), found.getVersion())
            == null) {
          entries.add(found.getFile().toPath());
        }
      }
    } catch (DependencyResolutionException e) {
      throw new UsageException(
          "The tests need " + key + ":" + version + ", which Maven cannot get: " + e.getMessage());
    }
  }
}
