package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import io.github.pitestfl.source.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** A run as every report sees it: masked, and with the wording that the formats share. */
final class Findings {
  static final String PATCH_CAVEAT =
      "Passing tests do not prove a patch right. Nothing was applied to your sources.";

  private final Evidence evidence;
  private final Ranking ranking;
  private final Sources sources;
  private final UnaryOperator<String> mask;
  private final Map<String, Optional<List<String>>> lines = new ConcurrentHashMap<>();

  Findings(Evidence evidence, Ranking ranking, Sources sources, UnaryOperator<String> mask) {
    Masking masking = new Masking(mask);
    this.evidence = masking.apply(evidence);
    this.ranking = masking.apply(ranking);
    this.sources = sources;
    this.mask = mask;
  }

  Evidence evidence() {
    return evidence;
  }

  Ranking ranking() {
    return ranking;
  }

  Path module() {
    return sources.module();
  }

  Path repository() {
    return sources.repository();
  }

  /** {@code path:line} from the given folder, or in full where the file lies outside it. */
  String location(Site site, Path base) {
    Path file = module().resolve(site.file()).normalize();
    String path = (file.startsWith(base) ? base.relativize(file) : file).toString();
    return site.line() < 1 ? path + " " + site.key() : path + ":" + site.line();
  }

  String lineEnding(String file) {
    return sources.text(file).orElse("").contains("\r\n") ? "\r\n" : "\n";
  }

  Site site(Suspect suspect) {
    return evidence.sites().get(suspect.site());
  }

  TestCase test(int index) {
    return evidence.tests().get(index);
  }

  List<String> testIds(List<Integer> tests) {
    return tests.stream().map(index -> test(index).id()).toList();
  }

  /** Empty where the file is missing. */
  Optional<List<String>> lines(String file) {
    return lines.computeIfAbsent(
        file, name -> sources.lines(name).map(all -> all.stream().map(mask).toList()));
  }

  /** The site's line without its indentation, if there is such a line. */
  Optional<String> code(Site site) {
    return lines(site.file())
        .filter(all -> site.line() >= 1 && site.line() <= all.size())
        .map(all -> all.get(site.line() - 1).strip());
  }

  /** The strongest reason, as a sentence. */
  String reason(Suspect suspect) {
    return Text.sentence(suspect.reasons().stream().findFirst().orElse("a failing test runs it"));
  }

  /** The site's patches that fix one of the group's tests, best first. */
  List<Patch> patches(Suspect suspect, Ranking.Group group) {
    return evidence.patches().stream()
        .filter(patch -> evidence.siteOf(patch) == suspect.site())
        .filter(patch -> patch.fixes().stream().anyMatch(group.tests()::contains))
        .toList();
  }

  /** Where the patch is saved, from the report's folder. */
  String fileOf(Patch patch) {
    return "patches/" + (evidence.patches().indexOf(patch) + 1) + ".diff";
  }

  String descriptionOf(Patch patch) {
    return evidence.mutants().get(patch.mutant()).edit().description();
  }

  /** What was checked before the patch was offered. */
  String proofOf(Patch patch) {
    return (patch.file().endsWith(".java") ? "compiled; fixes " : "fixes ")
        + Text.count(patch.fixes().size(), "failing test")
        + (patch.passingTests() == 0
            ? "; no passing test covers it"
            : "; keeps " + Text.count(patch.passingTests(), "covering test") + " passing");
  }

  /** "2 of 31 tests fail, for 2 separate causes". */
  String headline() {
    long ran = evidence.tests().stream().filter(t -> t.verdict() != Verdict.SKIPPED).count();
    int failing = failingTests().size();
    int explained = evidence.traces().size();
    int causes = ranking.groups().size();
    return failing
        + " of "
        + Text.count(ran, "test")
        + (failing == 1 ? " fails" : " fail")
        + (explained < failing ? "; this run explains " + explained : "")
        + (causes > 1 ? ", with " + causes + " likely causes" : "");
  }

  /** All of them, also those that the ranking does not explain. */
  List<Integer> failingTests() {
    List<Integer> failing = new ArrayList<>();
    for (int i = 0; i < evidence.tests().size(); i++) {
      if (test(i).verdict().isFailure()) {
        failing.add(i);
      }
    }
    return failing;
  }

  /** How a test failed, in one line. */
  String symptom(int index) {
    TestCase test = test(index);
    Failure failure = test.failure();
    String message = failure == null ? "" : failure.message().strip().replaceAll("\\s*\n\\s*", " ");
    String type = failure == null ? "did not finish" : Text.withoutPackage(failure.type());
    boolean assertion = type.startsWith("Assertion") || type.equals("ComparisonFailure");
    String symptom = message.isEmpty() ? type : assertion ? message : type + ": " + message;
    if (test.isSteady()) {
      return symptom;
    }
    return (test.unsteady() == TestCase.Unsteady.FLAKY ? "(flaky) " : "(order-dependent) ")
        + symptom;
  }

  /**
   * What limits the result: the run's own notes, its time limit, and sources that cannot be shown.
   */
  List<String> notes() {
    List<String> missing =
        evidence.sites().stream()
            .filter(site -> !site.has(Trait.UNDEFINED))
            .map(Site::file)
            .distinct()
            .filter(file -> sources.text(file).isEmpty())
            .toList();
    List<String> notes = new ArrayList<>(evidence.notes());
    if (evidence.run().stoppedEarly()) {
      notes.add("the time limit ended the experiments early; fl.timeLimit gives them longer");
    }
    if (!missing.isEmpty()) {
      String others =
          missing.size() > 1 ? " and " + Text.count(missing.size() - 1, "other file") : "";
      notes.add(
          "no source was found for "
              + missing.get(0)
              + others
              + ", so those lines are ranked without their code");
    }
    return notes.stream().map(Text::sentence).toList();
  }
}
