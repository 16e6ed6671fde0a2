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
 * @param helpers their test jars
 * @param leftOut those that {@code -pl} left out: their jars may be older than their sources
 */
record Siblings(
    List<MavenProject> modules, List<Path> code, List<Path> helpers, List<String> leftOut) {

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
        boolean isTestJar = "tests".equals(artifact.getClassifier());
        (isTestJar ? found.helpers : found.code).add(artifact.getFile().toPath());
      } else {
        found.leftOut.add(artifact.getArtifactId());
      }
    }
    return found;
  }

  private static boolean builds(MavenProject project, Artifact artifact) {
    return project.getGroupId().equals(artifact.getGroupId())
        && project.getArtifactId().equals(artifact.getArtifactId())
        && project.getVersion().equals(artifact.getBaseVersion());
  }
}
