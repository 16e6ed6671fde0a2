package io.github.pitestfl.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.rank.Ranking;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class HtmlReportTest {
  @RegisterExtension static final Browser browser = new Browser();

  private static final String FAULT = "Price.java:" + SampleRun.lineOf("fault");
  private static final String GUARD = "Price.java:" + SampleRun.lineOf("guard");
  private static final String LAST = "Price.java:" + SampleRun.lineOf("last");

  @TempDir Path folder;
  private SampleRun run;

  @BeforeEach
  void makeRun() throws IOException {
    run = new SampleRun(folder.resolve("my shop [1]"), "EUR");
  }

  @Test
  void theFirstScreenHoldsEachCausesCodeReasonAndDiff() throws IOException {
    browser.open(run.write(), "");

    assertThat(browser.texts(".where")).containsExactly(FAULT, LAST, "shop.properties:1");
    assertThat(browser.text(".line.removed")).contains("if (x < 0) {");
    assertThat(browser.text(".line.added")).contains("if (x <= 0) {");
    assertThat(browser.texts(".added mark").get(0)).startsWith("<=");
    assertThat(browser.text(".suspect li")).startsWith("Changing < to <= makes 1 of 1");
    assertThat(browser.text(".caveat")).contains("do not prove");
    String fits = "return arguments[0].getBoundingClientRect().bottom < innerHeight";
    assertThat(browser.run(fits, browser.find(".cause + .cause .suspect"))).isEqualTo(true);
  }

  @Test
  void switchesCauseTechniqueAndGranularity() throws IOException {
    browser.open(run.write(), "view=ranking");
    assertThat(browser.texts(".where")).containsExactly("shop.properties:1", FAULT, LAST, GUARD);

    browser.choose("cause", "1");
    assertThat(browser.texts(".where")).containsExactly(FAULT, LAST, GUARD);
    browser.choose("technique", "ochiai");
    assertThat(browser.texts(".where")).containsExactly(LAST, GUARD, FAULT);
    browser.choose("level", "method");
    assertThat(browser.texts(".where")).containsExactly("Price.band");
    browser.choose("level", "class");
    assertThat(browser.texts(".where")).containsExactly("Price");
    browser.back();
    assertThat(browser.texts(".where")).containsExactly("Price.band");

    browser.choose("cause", "2");
    browser.choose("technique", "dstar");
    assertThat(browser.text(".score")).isEqualTo("2.000");
  }

  @Test
  void theKeyboardSearchesOpensALineAndSwitchesTheme() throws IOException {
    browser.open(run.write(), "");

    browser.press("/", "x >= 10");
    assertThat(browser.texts(".where")).containsExactly(GUARD);
    browser.press(Keys.ENTER, Keys.ENTER);
    assertThat(browser.text(".detail")).contains("changing 10 to 11", "1 unchanged", "2 not run");
    browser.press("k", Keys.ENTER);
    assertThat(browser.text(".detail")).contains("changing < to <=", "fixes 1, confirmed");

    String before = browser.find("body").getCssValue("background-color");
    browser.press("t");
    assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(before);
  }

  @Test
  void aLineOpensItsMutantsAndTheTestsThatEachChanged() throws IOException {
    browser.open(run.write(), "");

    browser.follow(FAULT);
    browser.click(".mutant + .mutant summary");

    assertThat(browser.texts(".ranked .gutter")).containsExactly("90%", "4%", "6%");
    assertThat(browser.texts(".mutant[open] p"))
        .containsExactly("PriceTest#zero now passes", "PriceTest#nine now fails: EUR");
  }

  @Test
  void aFlaggedConditionNamesItsTwin() throws IOException {
    browser.open(run.write(), "view=conditions");

    assertThat(browser.texts(".where")).containsExactly(FAULT);
    assertThat(browser.text(".stack > .stack .twins")).contains("zero", "PriceTest#nine");
  }

  @Test
  void theMatrixTellsNotRunFromPassed() throws IOException {
    browser.open(run.write(), "view=matrix&cause=1");

    browser.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertThat(browser.text(".readout")).contains("changing < to <=", "#ten: still passes");
    browser.press(Keys.ARROW_DOWN);
    assertThat(browser.text(".readout")).contains("negating x < 0", "#ten: not run");
    String swatches =
        "return [...document.querySelectorAll('.legend canvas')].map(c => c.toDataURL())";
    assertThat((List<?>) browser.run(swatches)).hasSize(7).doesNotHaveDuplicates();
    browser.press(Keys.ENTER);
    assertThat(browser.text(".line[aria-expanded=true]")).contains("// fault");
  }

  @Test
  void thePreconditionGraphMarksOnlyTheConflict() throws IOException {
    browser.open(run.write(), "view=preconditions");

    assertThat(browser.texts(".node")).hasSize(7);
    assertThat(browser.texts(".node.conflict title")).containsExactly("x < 0 is false, needs true");
    browser.click(".node[role=button]");
    assertThat(browser.texts(".node")).hasSizeLessThan(7);
    browser.choose("test", "4");
    assertThat(browser.text(".empty")).isEqualTo("No answer for this test: EUR");
  }

  @Test
  void linksBothWaysWithPitsPages() throws IOException {
    run.addPitPages();
    browser.open(run.write(), "");

    browser.follow("PIT’s report");
    assertThat(browser.text("h1")).endsWith(" index.html");
    browser.follow("See where the fault");
    browser.follow(FAULT);
    browser.follow("In PIT’s report");
    assertThat(browser.text("h1")).endsWith("Price.java.html");
    browser.follow("See where the fault");
    assertThat(browser.text("h2")).isEqualTo(SampleRun.CODE);
  }

  @Test
  void hostileTextStaysTextInEveryView() throws IOException {
    browser.open(new SampleRun(folder.resolve("hostile"), SampleRun.HOSTILE).write(), "");

    for (String view : List.of("1", "2", "3", "6")) {
      browser.press(view);
      assertThat(browser.texts("main").get(0))
          .contains("</script><img src=x onerror=alert(1)><!-- \\u001b[2J \\u202e", "値 😀");
      assertThat(browser.texts("img")).isEmpty();
    }
    browser.press("5", Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertThat(browser.text(".readout")).contains("</script><img", "fails differently");
  }

  @Test
  void missingSourcesLeaveARankingAndSaySo() throws IOException {
    Files.delete(run.module.resolve(SampleRun.CODE));
    browser.open(run.write(), "");

    assertThat(browser.text(".notes")).contains("No source was found for " + SampleRun.CODE);
    browser.follow(FAULT);
    assertThat(browser.text("main")).contains("was not found", "changing < to <=");
  }

  @Test
  void everyViewOpensWithNothingToRankAndAStaleAddress() throws IOException {
    run.ranking = new Ranking(List.of(), List.of(new Ranking.Group(List.of(4), List.of())));
    browser.open(run.write(), "view=gone&cause=9&technique=gone&file=Gone.java");

    assertThat(browser.text(".confidence")).startsWith("No suspect");
    for (String view : List.of("2", "3", "4", "5", "6")) {
      browser.press(view);
      assertThat(browser.texts(".empty")).hasSize(1);
    }
  }

  @Test
  void aHugeRunBuildsOnlyWhatIsOnScreen() throws IOException {
    browser.open(LargeRun.write(folder.resolve("large")), "");
    assertThat(browser.text("h1")).isEqualTo("1 of 50000 tests fails");

    for (String view : List.of("2", "3", "5")) {
      browser.press(view);
      Object elements = browser.run("return document.querySelectorAll('*').length");
      assertThat((Long) elements).isLessThan(10_000);
    }
    assertThat(browser.text(".legend")).contains("10,000 mutants × 50,000 tests");
    browser.click(".legend button");
    browser.click(".grid canvas");
    assertThat(browser.text(".readout")).containsPattern("Part(19|20).java.*\\n.*#case\\d+");
    browser.press("/", "change 9999");
    assertThat(browser.text(".legend")).contains("1 mutant × 1,251 tests");
  }
}
