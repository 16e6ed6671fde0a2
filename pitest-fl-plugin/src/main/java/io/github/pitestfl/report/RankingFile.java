package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code ranking.json}: the answer with names in place of indexes, so that it stands alone. */
record RankingFile(
    int formatVersion,
    List<FailingTest> failingTests,
    List<Item> ranking,
    List<Group> groups,
    List<Fix> patches,
    boolean stoppedEarly,
    List<String> notes) {

  private static final int FORMAT_VERSION = 1;

  /** A line that most of a large suite runs would otherwise list thousands. */
  private static final int MOST_TWINS = 20;

  record FailingTest(
      String id,
      boolean explained,
      @Nullable String type,
      @Nullable String message,
      @Nullable String unsteady) {}

  record Item(
      int rank,
      String kind,
      String file,
      int line,
      @Nullable String className,
      @Nullable String method,
      @Nullable String key,
      double score,
      Map<String, Double> scores,
      boolean complete,
      boolean changed,
      List<String> negationFixes,
      List<String> twins,
      boolean wpSuspect,
      List<String> reasons) {}

  record Group(List<String> failingTests, String confidence, String summary, List<Item> ranking) {}

  record Fix(
      String path,
      String file,
      int line,
      String description,
      List<String> fixes,
      int passingTests,
      String diff) {}

  static String render(Findings findings) {
    Set<Integer> explained = Set.copyOf(findings.evidence().explainedTests());
    return Json.READABLE.toJson(
            new RankingFile(
                FORMAT_VERSION,
                findings.failingTests().stream()
                    .map(test -> failingTest(findings.test(test), explained.contains(test)))
                    .toList(),
                items(findings, findings.ranking().items()),
                findings.ranking().groups().stream().map(group -> group(findings, group)).toList(),
                findings.evidence().patches().stream().map(patch -> fix(findings, patch)).toList(),
                findings.evidence().run().stoppedEarly(),
                findings.notes()))
        + "\n";
  }

  private static FailingTest failingTest(TestCase test, boolean explained) {
    Failure failure = test.failure();
    return new FailingTest(
        test.id(),
        explained,
        failure == null ? null : failure.type(),
        failure == null ? null : failure.message(),
        test.unsteady() == null ? null : Text.lowerCase(test.unsteady()));
  }

  private static Group group(Findings findings, Ranking.Group group) {
    Confidence confidence = Confidence.of(findings.evidence(), group);
    return new Group(
        findings.testIds(group.tests()),
        Text.lowerCase(confidence.level()),
        confidence.sentence(),
        items(findings, group.items()));
  }

  private static List<Item> items(Findings findings, List<Suspect> suspects) {
    return suspects.stream().map(suspect -> item(findings, suspect)).toList();
  }

  private static Item item(Findings findings, Suspect suspect) {
    Site site = findings.site(suspect);
    return new Item(
        suspect.rank(),
        Text.lowerCase(site.kind()),
        site.file(),
        site.line(),
        site.className(),
        site.method(),
        site.key(),
        suspect.score(),
        suspect.scores(),
        suspect.complete(),
        site.has(Trait.CHANGED),
        findings.testIds(suspect.negationFixes()),
        findings.testIds(suspect.twins().stream().limit(MOST_TWINS).toList()),
        suspect.wpSuspect(),
        suspect.reasons());
  }

  private static Fix fix(Findings findings, Patch patch) {
    return new Fix(
        findings.fileOf(patch),
        patch.file(),
        findings.evidence().sites().get(findings.evidence().siteOf(patch)).line(),
        findings.descriptionOf(patch),
        findings.testIds(patch.fixes()),
        patch.passingTests(),
        patch.diff());
  }
}
