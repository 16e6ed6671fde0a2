package io.github.pitestfl.goal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.it.Built;
import io.github.pitestfl.it.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** PIT's command line, by hand and through Gradle. */
class OutsideMavenIT {
  private Fixture project;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    project = Fixture.copy("plain", folder);
  }

  @Test
  void pitsCommandLine() throws Exception {
    Built compiled =
        Product.maven(project, "-Pcommand-line", "test-compile", "dependency:build-classpath");
    assertThat(compiled.exitCode()).as(compiled.output()).isZero();

    Built built =
        Product.run(
            project,
            new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                Files.readString(project.directory().resolve("target/jars.txt")),
                "org.pitest.mutationtest.commandline.MutationCoverageReport",
                "--classPath=target/classes,target/test-classes",
                "--sourceDirs=src/main/java,src/test/java",
                "--targetClasses=demo.*",
                "--reportDir=target/pit-reports",
                "--pluginConfiguration=fl.mode=full"));

    assertFound(built);
    assertThat(built.evidence().run().mode()).isEqualTo("full");
  }

  @Test
  @EnabledIfSystemProperty(
      named = "gradle",
      matches = ".+",
      disabledReason = "Needs -Dgradle=<Gradle's executable>")
  void gradlesPitPlugin() throws Exception {
    assertFound(
        Product.run(
            project,
            new ProcessBuilder(
                System.getProperty("gradle"),
                "--no-daemon",
                "-Dmaven.repo.local=" + Product.REPOSITORY,
                "-PproductVersion=" + Product.VERSION,
                "pitest")));
  }

  private void assertFound(Built built) throws IOException {
    assertThat(built.failingTests()).containsExactly("demo.PagesTest#fullLastPage");
    assertThat(built.leaders()).isEqualTo(project.marked("fault"));
    assertThat(built.exitCode()).isNotZero();
  }
}
