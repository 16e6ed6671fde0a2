package io.github.pitestfl.bench.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.bench.Cli;
import io.github.pitestfl.bench.common.Folders;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaterializeTest {
  private static final String MANIFEST =
      """
      {"subjects": {"lib": {"coordinates": "acme:lib:2", "dependencies": [], "testDependencies": ["junit:junit:4.13.2"],
        "release": 8, "encoding": "UTF-8", "excludedResources": [], "keptAbstract": ["p.BaseTest"],
        "excludedTests": {"p.ATest#slow": "slow", "p.BaseTest": "fails", "p.GoneTest": "network"}}},
       "cases": [{"id": "lib-01", "subject": "lib", "olderVersion": "1", "file": "src/main/java/p/A.java",
        "edits": [{"replace": [1, 1], "withOlder": [1, 2]}, {"replace": [3, 3], "withOlder": [4, 3]}],
        "faultyLines": [2], "faultyMethods": [], "failingTests": ["p.ATest#fast"]}]}
      """;

  @TempDir Path folder;

  @Test
  void putsOlderLinesBackAndExcludesTests() throws IOException {
    Path project = materialize("--fixed=false");

    assertThat(project.resolve("src/main/java/p/A.java"))
        .content(UTF_8)
        .isEqualTo("old\nolder\nkept \u00e9\n");
    assertThat(project.resolve("src/main/resources/p/data.txt")).exists();
    assertThat(project.resolve("src/test/java/p/ATest.java"))
        .hasContent("@Test void fast() {}  public void slow() {}");
    assertThat(project.resolve("src/test/java/p/BaseTest.java"))
        .hasContent("public abstract class BaseTest {}");
    assertThat(project.resolve("src/test/java/p/GoneTest.java")).doesNotExist();
    assertThat(Fault.read(project).faultyLines()).containsExactly(2);
  }

  @Test
  void fixedVersionIsTheRelease() throws IOException {
    Path project = materialize("--fixed");

    assertThat(project.resolve("src/main/java/p/A.java"))
        .content(UTF_8)
        .isEqualTo("new\nkept \u00e9\nguard\n");
    assertThat(Fault.read(project).fixed()).isTrue();
  }

  @Test
  void peersRankOnlyBundledCases() throws IOException {
    List<String> ids = Cli.succeed("materialize", "--list").out().lines().toList();

    assertThat(Peers.ranks().get("flacoco")).containsOnlyKeys(ids);
    assertThat(ids).containsAll(Peers.ranks().get("gzoltar").keySet());
  }

  private Path materialize(String option) throws IOException {
    jar("lib-1-sources.jar", Map.of("p/A.java", "old\nolder\nkept\n"));
    jar("lib-2-sources.jar", Map.of("p/A.java", "new\nkept \u00e9\nguard\n", "p/data.txt", ""));
    jar(
        "lib-2-test-sources.jar",
        Map.of(
            "p/ATest.java", "@Test void fast() {} @Test(timeout = 9) public void slow() {}",
            "p/BaseTest.java", "public final class BaseTest {}",
            "p/GoneTest.java", ""));
    Path cases = Files.writeString(folder.resolve("cases.json"), MANIFEST);
    Path project = folder.resolve("project");
    Cli.succeed(
        "materialize", option, "--cases", cases, "--cache", folder, "--offline", "lib-01", project);
    return project;
  }

  private void jar(String name, Map<String, String> files) throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(folder.resolve(name), Map.of("create", true))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        Folders.write(jar.getPath(file.getKey()), file.getValue().getBytes(UTF_8));
      }
    }
  }
}
