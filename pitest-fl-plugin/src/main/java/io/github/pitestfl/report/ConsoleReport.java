package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import io.github.pitestfl.source.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The answer in one screen of plain text. No line holds a control character. */
public final class ConsoleReport {
  private static final int WIDTH = 150;
  private static final int CAUSES = 3;
  private static final int SUSPECTS = 6;
  private static final int TESTS = 3;
  private static final int PATCH_LINES = 5;
  private static final String DETAIL = "      ";

  private final Findings findings;
  private final List<String> lines = new ArrayList<>();
  private final Set<String> caveats = new TreeSet<>();

  private ConsoleReport(Findings findings) {
    this.findings = findings;
  }

  /** The failing tests by cause, each cause with its top suspects. */
  public static List<String> lines(
      Evidence evidence, Ranking ranking, Sources sources, UnaryOperator<String> mask) {
    return lines(new Findings(evidence, ranking, sources, mask));
  }

  /** Something to read while the experiments run. */
  public static List<String> preview(
      Evidence evidence, Ranking ranking, Sources sources, UnaryOperator<String> mask) {
    Findings findings = new Findings(evidence, ranking, sources, mask);
    ConsoleReport report = new ConsoleReport(findings);
    List<Suspect> first = findings.ranking().items().stream().limit(3).toList();
    report.add(
        findings.headline() + (first.isEmpty() ? "." : ". First guesses, before any experiment:"));
    for (Suspect suspect : first) {
      Site site = findings.site(suspect);
      report.add("  " + report.location(site) + "  " + shorten(findings.code(site).orElse("")));
    }
    return List.copyOf(report.lines);
  }

  static List<String> lines(Findings findings) {
    ConsoleReport report = new ConsoleReport(findings);
    report.addAll();
    return List.copyOf(report.lines);
  }

  private void addAll() {
    add(findings.headline() + ".");
    List<Ranking.Group> groups = findings.ranking().groups();
    int shown = Math.min(groups.size(), CAUSES);
    for (int i = 0; i < shown; i++) {
      add("");
      if (groups.size() > 1) {
        add("Cause " + (i + 1) + " of " + groups.size());
      }
      addTests(groups.get(i).tests(), shown == 1 ? TESTS : 2);
      addSuspects(groups.get(i), Math.min(5, SUSPECTS / shown));
    }
    List<String> closing = new ArrayList<>();
    if (groups.size() > shown) {
      closing.add("The report has " + Text.count(groups.size() - shown, "more cause") + ".");
    }
    closing.addAll(caveats);
    closing.addAll(findings.notes());
    if (!closing.isEmpty()) {
      add("");
      closing.forEach(this::add);
    }
  }

  private void addTests(List<Integer> tests, int most) {
    for (int test : tests.subList(0, Math.min(most, tests.size()))) {
      String name = Text.withoutPackage(findings.test(test).id());
      add("  FAILED " + shorten(name + ": " + findings.symptom(test)));
    }
    if (tests.size() > most) {
      add("  ... and " + Text.count(tests.size() - most, "more test"));
    }
  }

  private void addSuspects(Ranking.Group group, int most) {
    add("  " + Confidence.of(findings.evidence(), group).sentence());
    for (Suspect suspect : Shortlist.of(findings, group, most)) {
      Site site = findings.site(suspect);
      add(
          "  %3s %s  (%s)"
              .formatted(
                  Shortlist.place(suspect, group), location(site), Shortlist.share(suspect)));
      if (!suspect.complete()) {
        caveats.add(Shortlist.PARTIAL_CAVEAT);
      }
      Optional<Patch> patch = findings.patches(suspect, group).stream().findFirst();
      List<String> code =
          patch
              .map(fix -> changedLines(fix, site.line()))
              .orElseGet(() -> findings.code(site).map(line -> "| " + line).stream().toList());
      code.stream().limit(PATCH_LINES).forEach(line -> add(DETAIL + shorten(line)));
      if (code.size() > PATCH_LINES) {
        add(DETAIL + "...");
      }
      add(DETAIL + Text.shorten(findings.reason(suspect), 2 * WIDTH));
      patch.ifPresent(this::addProof);
    }
  }

  /** What a patch removes and adds, with the suspect line in its place among them. */
  private static List<String> changedLines(Patch patch, int suspectLine) {
    StringBuilder signs = new StringBuilder();
    StringJoiner code = new StringJoiner("\n");
    int next = 0;
    for (String line : patch.diff().lines().dropWhile(text -> !text.startsWith("@@")).toList()) {
      char sign = line.charAt(0);
      if (sign == '+' || sign == '-' || (sign == ' ' && next == suspectLine)) {
        signs.append(sign == ' ' ? '|' : sign);
        code.add(line.substring(1).replace("\t", "    "));
      }
      if (sign == '@') {
        next = Integer.parseInt(line.split("[-, ]+")[1]);
      } else if (sign == '-' || sign == ' ') {
        next++;
      }
    }
    String[] texts = code.toString().stripIndent().split("\n", -1);
    return IntStream.range(0, signs.length())
        .mapToObj(i -> signs.charAt(i) + " " + texts[i])
        .toList();
  }

  private void addProof(Patch patch) {
    caveats.add(Findings.PATCH_CAVEAT);
    add(DETAIL + "Tested as " + findings.fileOf(patch) + ": " + findings.proofOf(patch) + ".");
  }

  /** Terminals resolve a path from where Maven was started, which need not be the module. */
  private String location(Site site) {
    return findings.location(site, Path.of("").toAbsolutePath());
  }

  private static String shorten(String text) {
    return Text.shorten(text, WIDTH);
  }

  private void add(String line) {
    lines.add(Text.visible(line.stripTrailing()));
  }
}
