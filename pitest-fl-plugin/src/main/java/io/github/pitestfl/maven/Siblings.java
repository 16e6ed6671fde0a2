package io.github.pitestfl.maven;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/**
 * The other modules of the build that a module depends on, directly or not.
 *
 * @param helpers their test jars, and the modules that are only there to help tests
 * @param leftOut those that {@code -pl} left out: their jars may be older than their sources
 */
record Siblings(
    List<MavenProject> modules, List<Path> code, List<Path> helpers, List<String> leftOut) {

  private static final String TEST_LIBRARY =
      "junit|org\\.(junit.*|testng|assertj|hamcrest|mockito)";

  static Siblings of(MavenModule module) {
    MavenSession session = module.session();
    Siblings found =
        new Siblings(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Artifact artifact : module.project().getArtifacts()) {
      Optional<MavenProject> sibling =
          session.getAllProjects().stream().filter(each -> builds(each, artifact)).findFirst();
      if (sibling.isEmpty() || !artifact.getArtifactHandler().isAddedToClasspath()) {
        continue;
      }
      if (session.getProjects().contains(sibling.get())) {
        found.modules.add(sibling.get());
        (helpsTests(sibling.get(), artifact) ? found.helpers : found.code)
            .add(artifact.getFile().toPath());
      } else {
        found.leftOut.add(artifact.getArtifactId());
      }
    }
    return found;
  }

  /** The scope alone does not tell: a module of integration tests has its subject in scope test. */
  private static boolean helpsTests(MavenProject sibling, Artifact artifact) {
    return "tests".equals(artifact.getClassifier())
        || (Artifact.SCOPE_TEST.equals(artifact.getScope())
            && sibling.getDependencies().stream()
                .filter(each -> !Artifact.SCOPE_TEST.equals(each.getScope()))
                .anyMatch(each -> each.getGroupId().matches(TEST_LIBRARY)));
  }

  private static boolean builds(MavenProject project, Artifact artifact) {
    return project.getGroupId().equals(artifact.getGroupId())
        && project.getArtifactId().equals(artifact.getArtifactId())
        && project.getVersion().equals(artifact.getBaseVersion());
  }
}
