package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A summary short enough for a pull request comment or a coding assistant's prompt. */
final class MarkdownReport {
  private static final int CAUSES = 5;
  private static final int TESTS = 5;
  private static final int WIDTH = 300;
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&#|~!@$]");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private final Findings findings;
  private final StringBuilder out = new StringBuilder();
  private final Set<String> caveats = new TreeSet<>();

  private MarkdownReport(Findings findings) {
    this.findings = findings;
  }

  static String render(Findings findings) {
    MarkdownReport report = new MarkdownReport(findings);
    report.addAll();
    return report.out.toString().stripTrailing() + "\n";
  }

  private void addAll() {
    paragraph("## Fault localization: " + findings.headline());
    List<Ranking.Group> groups = findings.ranking().groups();
    for (int i = 0; i < Math.min(groups.size(), CAUSES); i++) {
      if (groups.size() > 1) {
        paragraph("### Cause " + (i + 1) + " of " + groups.size());
      }
      addGroup(groups.get(i), groups.size() == 1 ? 5 : 3);
    }
    if (groups.size() > CAUSES) {
      paragraph("The full report has " + Text.count(groups.size() - CAUSES, "more cause") + ".");
    }
    caveats.forEach(caveat -> paragraph(prose(caveat)));
    findings.notes().forEach(note -> paragraph("Note: " + prose(note)));
  }

  private void addGroup(Ranking.Group group, int most) {
    for (int test : group.tests().stream().limit(TESTS).toList()) {
      out.append(
          "- " + code(findings.test(test).id()) + ": " + code(findings.symptom(test)) + "\n");
    }
    if (group.tests().size() > TESTS) {
      out.append("- and " + Text.count(group.tests().size() - TESTS, "more test") + "\n");
    }
    out.append('\n');
    paragraph(Confidence.of(findings.evidence(), group).sentence());
    for (Suspect suspect : Shortlist.of(findings, group, most)) {
      Site site = findings.site(suspect);
      paragraph(
          "**%s** %s (%s): %s"
              .formatted(
                  Shortlist.place(suspect, group),
                  code(findings.location(site, findings.repository())),
                  prose(Shortlist.share(suspect)),
                  prose(findings.reason(suspect))));
      if (!suspect.complete()) {
        caveats.add(Shortlist.PARTIAL_CAVEAT);
      }
      List<Patch> patches = findings.patches(suspect, group);
      if (patches.isEmpty()) {
        String language = site.file().endsWith(".java") ? "java" : "text";
        findings.code(site).ifPresent(code -> block(language, Text.shorten(code, WIDTH)));
      } else {
        Patch patch = patches.get(0);
        caveats.add(Findings.PATCH_CAVEAT);
        block("diff", patch.diff());
        paragraph(code(findings.fileOf(patch)) + ": " + findings.proofOf(patch) + ".");
      }
    }
  }

  private void paragraph(String markdown) {
    out.append(markdown).append("\n\n");
  }

  private void block(String language, String text) {
    String fence = fence(text, 3);
    String body = text.lines().map(Text::visibleButTabs).collect(Collectors.joining("\n"));
    paragraph(fence + language + "\n" + body + "\n" + fence);
  }

  /** Keeps the code spans of a sentence, and takes all the rest literally. */
  static String prose(String sentence) {
    StringBuilder markdown = new StringBuilder();
    String[] parts = sentence.split("(?<!`)`(?!`)", -1);
    for (int i = 0; i < parts.length; i++) {
      boolean quoted = i % 2 == 1 && i < parts.length - 1;
      markdown.append(
          quoted ? code(parts[i]) : MARKUP.matcher(Text.visible(parts[i])).replaceAll("\\\\$0"));
    }
    return markdown.toString();
  }

  private static String code(String text) {
    String shown = Text.visible(Text.shorten(text, WIDTH));
    String fence = fence(shown, 1);
    String padding = fence.length() > 1 || shown.isEmpty() ? " " : "";
    return fence + padding + shown + padding + fence;
  }

  /** Longer than any run of backticks in the text, which therefore cannot end it. */
  private static String fence(String text, int shortest) {
    int longest =
        BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
    return "`".repeat(Math.max(shortest, longest + 1));
  }
}
