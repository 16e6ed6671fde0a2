package io.github.pitestfl.it;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Patch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** One project with a wrong key for each way of reading one, Spring aside. */
class ConfigurationFaultsIT {
  private static final String PASSWORD = "tr0ub4dor";

  private static Fixture project;
  private static Built built;

  @BeforeAll
  static void localize(@TempDir Path folder) throws Exception {
    project = Fixture.copy("config-faults", folder);
    built =
        project.localize("-Dfl.timeLimit=200", "-Dfl.tests=!*#signsIn", "-DoutputFormats=HTML,XML");
  }

  @TestFactory
  Stream<DynamicTest> eachKeyLeadsWithItsRepair() throws IOException {
    List<KeyFault> faults = KeyFault.in(project);
    assertThat(faults).extracting(KeyFault::test).containsAll(built.failingTests());
    return faults.stream()
        .filter(fault -> !fault.test().endsWith("#signsIn"))
        .map(fault -> dynamicTest(fault.test(), () -> fault.assertFound(built)));
  }

  @Test
  void aCachedReadCountsForEveryTestThatUsesTheCache() throws IOException {
    assertThat(readersOf("tax.rate")).containsExactly("aAddsNoTaxToNothing", "bAddsTax");
    assertThat(readersOf("name.width"))
        .containsExactly("cKeepsShortNames", "dShortensLongNames", "eKeepsEmptyNames");
  }

  @Test
  void pitListsTheValueMutantsOfEachFile() throws IOException {
    assertThat(built.report("mutations.xml"))
        .content()
        .contains("<sourceFile>tax.properties</sourceFile>", "fl.value-expected");
    assertThat(built.report("configuration/tax.properties.html")).content().contains("0.21");
    assertThat(built.report("configuration/shipping.yml.html")).content().contains("in quotes");
  }

  @Test
  void thePatchesApplyAndLeaveOnlyTheGuardedKeysWrong(@TempDir Path folder) throws Exception {
    Fixture copy = Fixture.copy("config-faults", folder);
    for (KeyFault fault : KeyFault.in(copy)) {
      assertThat(project.directory().resolve(fault.file()))
          .as("never written to")
          .hasSameBinaryContentAs(copy.directory().resolve(fault.file()));
    }
    List<Patch> patches = built.evidence().patches();
    for (int nth = 1; nth <= patches.size(); nth++) {
      if (!patches.get(nth - 1).file().endsWith(".java")) {
        // One line of context, since the patches of one file stand in each other's.
        Process git =
            new ProcessBuilder(
                    "git",
                    "apply",
                    "-C1",
                    built.report("fault-localization/patches/" + nth + ".diff").toString())
                .directory(copy.directory().toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(git.getInputStream().readAllBytes(), ISO_8859_1);
        assertThat(git.waitFor()).as(said).isZero();
      }
    }
    assertThat(copy.maven("test", "-Dtest=!*#signsIn+linksToHelp").output())
        .contains("Failures: 0, Errors: 0", "BUILD SUCCESS");
  }

  @Test
  void aWrongPasswordLeadsAndIsShownNowhere(@TempDir Path folder) throws Exception {
    Fixture copy = Fixture.copy("config-faults", folder);
    Built secret =
        copy.localize(
            "-DtargetTests=demo.SettingsTest",
            "-Dfl.tests=*#signsIn",
            "-DoutputFormats=HTML,XML,CSV");
    KeyFault.in(copy).stream()
        .filter(fault -> fault.test().endsWith("#signsIn"))
        .findFirst()
        .orElseThrow()
        .assertFound(secret);
    assertThat(secret.output()).contains("but was: <****>", "db.password=****");
    for (Built run : List.of(built, secret)) {
      assertThat(run.output()).doesNotContain(PASSWORD);
      try (Stream<Path> files = Files.walk(run.report("."))) {
        assertThat(files.filter(Files::isRegularFile))
            .allSatisfy(
                file ->
                    assertThat(Files.readString(file, ISO_8859_1).contains(PASSWORD))
                        .as("%s", file)
                        .isFalse());
      }
    }
  }

  private static Stream<String> readersOf(String key) throws IOException {
    Evidence evidence = built.evidence();
    return evidence.sites().stream()
        .filter(site -> key.equals(site.key()))
        .flatMap(site -> site.tests().stream())
        .map(test -> evidence.tests().get(test).id().split("#")[1]);
  }
}
