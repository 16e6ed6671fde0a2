package io.github.pitestfl.report;

import static java.util.Objects.requireNonNull;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Precondition;
import io.github.pitestfl.evidence.Run;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the HTML page needs in order to open. It holds nothing that grows with tests times lines, so
 * that a large suite opens as quickly as a small one.
 *
 * @param verdicts the first letter of each test's verdict
 * @param items the ranking over all causes; empty where there is only one, whose ranking it is
 */
record PageData(
    String project,
    String headline,
    List<String> notes,
    String patchCaveat,
    String partialCaveat,
    Run run,
    int mutantCount,
    boolean pitIndex,
    Map<String, String> pitPages,
    List<String> testIds,
    String verdicts,
    List<Integer> paths,
    List<Failing> failing,
    List<Place> sites,
    List<Item> items,
    List<Cause> causes,
    List<Fix> patches,
    List<Precondition> preconditions) {

  private static final int SHORTLISTED = 5;

  record Failing(int test, String symptom, @Nullable Failure failure) {}

  record Place(
      String file,
      int line,
      @Nullable String className,
      @Nullable String method,
      @Nullable String key,
      boolean changed,
      List<Integer> failing,
      int passing) {}

  record Item(
      int site,
      int rank,
      double score,
      Map<String, Double> scores,
      boolean complete,
      List<Integer> negationFixes,
      List<Integer> twins,
      boolean wpSuspect,
      List<String> reasons) {}

  /**
   * @param shortlisted how many of the first items are worth a place on the overview
   */
  record Cause(List<Integer> tests, Confidence confidence, int shortlisted, List<Item> items) {}

  record Fix(int site, String path, String proof, Patch patch) {}

  static PageData of(Findings findings, PitPages pit) {
    Evidence evidence = findings.evidence();
    Ranking ranking = findings.ranking();
    List<Integer> failing = findings.failingTests();
    BitSet isFailing = new BitSet();
    failing.forEach(isFailing::set);
    // Lines that the same tests run share one list, which can hold most of the suite.
    IdentityHashMap<List<Integer>, List<Integer>> failingAmong = new IdentityHashMap<>();
    evidence
        .sites()
        .forEach(
            site ->
                failingAmong.computeIfAbsent(
                    site.tests(), tests -> tests.stream().filter(isFailing::get).toList()));
    return new PageData(
        String.valueOf(findings.module().getFileName()),
        findings.headline(),
        findings.notes(),
        Findings.PATCH_CAVEAT,
        Shortlist.PARTIAL_CAVEAT,
        evidence.run(),
        evidence.mutants().size(),
        pit.has(PitPages.INDEX),
        pit.sourcePages(evidence),
        evidence.tests().stream().map(TestCase::id).toList(),
        evidence.tests().stream()
            .map(test -> test.verdict().name().substring(0, 1))
            .collect(Collectors.joining()),
        evidence.tests().stream().map(TestCase::path).toList(),
        failing.stream()
            .map(test -> new Failing(test, findings.symptom(test), findings.test(test).failure()))
            .toList(),
        evidence.sites().stream()
            .map(site -> place(site, requireNonNull(failingAmong.get(site.tests()))))
            .toList(),
        ranking.groups().size() == 1 ? List.of() : items(ranking.items()),
        ranking.groups().stream().map(group -> cause(findings, group)).toList(),
        evidence.patches().stream()
            .map(p -> new Fix(evidence.siteOf(p), findings.fileOf(p), findings.proofOf(p), p))
            .toList(),
        evidence.preconditions());
  }

  private static Cause cause(Findings findings, Ranking.Group group) {
    return new Cause(
        group.tests(),
        Confidence.of(findings.evidence(), group),
        Shortlist.of(findings, group, SHORTLISTED).size(),
        items(group.items()));
  }

  private static Place place(Site site, List<Integer> failing) {
    return new Place(
        site.file(),
        site.line(),
        site.className(),
        site.method(),
        site.key(),
        site.has(Trait.CHANGED),
        failing,
        site.tests().size() - failing.size());
  }

  private static List<Item> items(List<Suspect> suspects) {
    return suspects.stream()
        .map(
            suspect ->
                new Item(
                    suspect.site(),
                    suspect.rank(),
                    suspect.score(),
                    suspect.scores(),
                    suspect.complete(),
                    suspect.negationFixes(),
                    PageMatrix.runs(suspect.twins()),
                    suspect.wpSuspect(),
                    suspect.reasons().stream().map(Text::sentence).toList()))
        .toList();
  }
}
