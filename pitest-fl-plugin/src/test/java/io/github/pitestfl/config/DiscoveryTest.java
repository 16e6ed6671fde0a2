package io.github.pitestfl.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiscoveryTest {
  private Path module;

  @BeforeEach
  void setUp(@TempDir Path folder) throws IOException {
    module = folder.toRealPath();
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(module.resolve(file).getParent());
    Files.writeString(module.resolve(file), text);
  }

  private List<ConfigFile> find() {
    return Discovery.find(
        module, List.of(module.resolve("target/test-classes"), module.resolve("target/classes")));
  }

  private ConfigFile opened(String file) {
    return find().stream()
        .filter(it -> it.opened().equals(module.resolve(file)))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void tellsAMainResourceFromItsTwinAmongTheTests() throws IOException {
    for (String folder :
        List.of(
            "src/main/resources", "src/test/resources", "target/classes", "target/test-classes")) {
      write(folder + "/app.properties", "a=1");
    }
    assertThat(opened("target/classes/app.properties").source())
        .isEqualTo(module.resolve("src/main/resources/app.properties"));
    assertThat(opened("target/test-classes/app.properties").source())
        .isEqualTo(module.resolve("src/test/resources/app.properties"));
  }

  @Test
  void givesTheSourceLineWhereFilteringMovesAKey() throws IOException {
    write("res/app.properties", "banner=@banner@\nsize=1\n");
    write("target/classes/app.properties", "banner=one\\\n two\nsize=1\n");
    ConfigFile file = opened("target/classes/app.properties");
    assertThat(file.asOpened().entries()).extracting(file::sourceLine).containsExactly(1, 2);
  }

  @Test
  void findsNothingInBuildFilesOtherModulesOrGeneratedResources() throws IOException {
    for (String file :
        List.of(
            "pom.xml",
            "src/conf/checkstyle.xml",
            "src/site/site.xml",
            ".github/ci.yml",
            "child/pom.xml",
            "child/a.properties",
            "target/classes/git.properties")) {
      write(file, "");
    }
    assertThat(find()).isEmpty();
    try (Configuration none = new Configuration(new Sources(module, List.of(), UTF_8), List.of())) {
      assertThat(none.hooks().get(0).classNames()).noneMatch(name -> name.startsWith("java/"));
    }
  }
}
