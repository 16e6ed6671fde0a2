package io.github.pitestfl.goal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.it.Built;
import io.github.pitestfl.it.Fixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A test in {@code app} fails over a line in {@code core}, two dependencies away, which it reaches
 * through a service in {@code module-info.java}. {@code tool} has a fault of its own, and uses the
 * assertions in {@code checks}.
 */
class ReactorIT {
  private Fixture reactor;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    reactor = Fixture.copy("reactor", folder);
  }

  @Test
  void modulesThatBuildInParallelKeepTheirOwnResults() throws Exception {
    Built built = Product.maven(reactor, Product.GOAL, "-T2", "--fail-at-end");

    assertThat(built.exitCode()).isNotZero();
    Built app = Product.in("app", built);
    assertThat(app.failingTests()).containsExactly("app.CheckoutTest#belowTheThreshold");
    assertThat(app.leaders()).isEqualTo(faultInCore());
    Built tool = Product.in("tool", built);
    assertThat(tool.failingTests()).containsExactly("tool.PagesTest#fullLastPage");
    assertThat(tool.leaders()).isEqualTo(tool.fixture().marked("fault"));
    assertThat(tool.items()).map(Built::location).noneMatch(line -> line.contains("Counts.java"));
  }

  @Test
  void blamesAModuleThatWasPackagedButNotOneThatIsLeftOut() throws Exception {
    Built built =
        Product.maven(
            reactor,
            "-pl",
            "app",
            "-am",
            "-Dtest=Nothing,CheckoutTest",
            "-Ppackaged",
            "install",
            Product.GOAL);

    assertThat(reactor.directory().resolve("core/target/core-1.jar")).exists();
    assertThat(Product.in("app", built).leaders()).isEqualTo(faultInCore());
    assertThat(reactor.directory().resolve("tool/target")).doesNotExist();

    Product.maven(reactor, "-f", "../pom.xml", "install");
    Built alone = Product.maven(reactor, "-pl", "app", Product.GOAL);

    assertThat(alone.output()).contains("This build leaves out shop, core, so no line there");
    assertThat(Product.in("app", alone).items())
        .map(Built::location)
        .isNotEmpty()
        .allMatch(line -> line.startsWith("src/"));
  }

  @Test
  void pitBlamesAcrossModulesAndAggregatesOurMutants() throws Exception {
    Built built =
        Product.maven(
            reactor,
            "-Ppit",
            "-T2",
            "test-compile",
            "pitest:mutationCoverage",
            "pitest:report-aggregate-module",
            "-DoutputFormats=XML,HTML",
            "-DexportLineCoverage",
            "-Dfl.failBuild=false");

    assertThat(built.exitCode()).as(built.output()).isZero();
    assertThat(Product.in("app", built).leaders()).isEqualTo(faultInCore());
    assertThat(built.report("tool/Pages.java.html")).content().contains("fixes 1 failing");
    assertThat(built.report("core/Postage.java.html")).content().contains("fixes 1 failing");
  }

  @Test
  void timestampedReportsHoldOursToo() throws Exception {
    Built built =
        Product.maven(
            reactor,
            "-Ppit",
            "-pl",
            "tool",
            "-am",
            "test-compile",
            "pitest:mutationCoverage",
            "-DtimestampedReports");

    try (Stream<Path> runs = Files.list(Product.in("tool", built).report(""))) {
      assertThat(runs.toList())
          .singleElement()
          .satisfies(
              run -> {
                assertThat(run.getFileName().toString()).matches("\\d{12}");
                assertThat(run.resolve("index.html")).content().contains("Tests were failing");
                assertThat(run.resolve("fault-localization/index.html")).exists();
              });
    }
  }

  private List<String> faultInCore() throws IOException {
    return new Fixture(reactor.directory().resolve("core"))
        .marked("fault").stream().map(line -> "../core/" + line).toList();
  }
}
