package io.github.pitestfl.goal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.pitestfl.it.Built;
import io.github.pitestfl.it.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Releases of Java and of PIT other than those that the product is built with. */
class VersionsIT {
  private Fixture project;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    project = Fixture.copy("plain", folder);
  }

  @Test
  void bytecodeOfJava8() throws Exception {
    assertFound(Product.maven(project, Product.GOAL, "-Dmaven.compiler.release=8"));
  }

  @Test
  void mavenAndBytecodeOfJava25() throws Exception {
    ProcessBuilder maven =
        project.command(
            "-Dmaven.repo.local=" + Product.REPOSITORY,
            Product.GOAL,
            "-Dmaven.compiler.release=25");
    maven.environment().put("JAVA_HOME", jdk25().toString());

    assertFound(Product.run(project, maven));
  }

  @Test
  void aToolchainThatIsNewerThanMaven() throws Exception {
    Files.writeString(
        project.directory().resolve("toolchains.xml"),
        "<toolchains><toolchain><type>jdk</type><provides><version>25</version></provides>"
            + ("<configuration><jdkHome>" + jdk25() + "</jdkHome></configuration>")
            + "</toolchain></toolchains>");

    assertFound(Product.maven(project, Product.GOAL, "-Ptoolchain", "-t", "toolchains.xml"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.18.0", "1.25.7"})
  void anOlderPit(String release) throws Exception {
    Built built = withPit(release);

    assertFound(built);
    assertThat(built.output()).contains("1 test fails. The suspects are above");
  }

  @Test
  void oneSentenceOnAPitThatIsTooOld() throws Exception {
    Built built = withPit("1.9.0");

    assertThat(built.exitCode()).isNotZero();
    assertThat(built.output())
        .contains("pitest-fl cannot work with PIT 1.9.0: use a release from 1.18.0 to")
        .doesNotContain("NoSuchMethodError");
  }

  private Built withPit(String release) throws IOException, InterruptedException {
    return Product.maven(
        project, "-Ppit", "-Dpitest.version=" + release, "test-compile", "pitest:mutationCoverage");
  }

  private void assertFound(Built built) throws IOException {
    assertThat(built.failingTests()).containsExactly("demo.PagesTest#fullLastPage");
    assertThat(built.leaders()).isEqualTo(project.marked("fault"));
  }

  /** Installers put the JDKs of a machine side by side. */
  private static Path jdk25() throws IOException {
    try (Stream<Path> jdks = Files.list(Path.of(System.getProperty("java.home")).getParent())) {
      Optional<Path> found =
          jdks.filter(jdk -> jdk.getFileName().toString().matches("(.*\\D)?25(\\D.*)?"))
              .filter(jdk -> Files.exists(jdk.resolve("bin/javac")))
              .findFirst();
      assumeTrue(found.isPresent(), "No JDK 25 is installed beside this one");
      return found.get();
    }
  }
}
