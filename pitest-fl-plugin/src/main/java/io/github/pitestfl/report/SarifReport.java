package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The top suspects of each cause as SARIF 2.1.0, for code scanning and IDE viewers. */
final class SarifReport {
  private static final int SUSPECTS = 5;
  private static final int TESTS = 3;
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private final Findings findings;

  private SarifReport(Findings findings) {
    this.findings = findings;
  }

  static String render(Findings findings) {
    Object run = new SarifReport(findings).run();
    return Json.READABLE.toJson(
            sorted(Map.of("$schema", SCHEMA, "version", "2.1.0", "runs", List.of(run))))
        + "\n";
  }

  private Object run() {
    List<Object> results = new ArrayList<>();
    for (Ranking.Group group : findings.ranking().groups()) {
      Shortlist.of(findings, group, SUSPECTS).forEach(s -> results.add(result(s, group)));
    }
    List<Object> rules =
        List.of(rule(Site.Kind.LINE, "source line"), rule(Site.Kind.KEY, "configuration key"));
    List<Object> notes =
        findings.notes().stream()
            .map(note -> sorted(Map.of("level", "note", "message", message(note))))
            .toList();
    return sorted(
        Map.of(
            "tool", Map.of("driver", sorted(Map.of("name", "pitest-fl", "rules", rules))),
            "invocations",
                List.of(
                    sorted(
                        Map.of("executionSuccessful", true, "toolExecutionNotifications", notes))),
            "results", results));
  }

  private static Object rule(Site.Kind kind, String noun) {
    return sorted(
        Map.of(
            "id", ruleId(kind),
            "shortDescription", message("This " + noun + " may be why tests fail"),
            "fullDescription",
                message("Experiments with the failing tests point to this " + noun + "."),
            "help", message("Read the evidence, and review any fix. " + Findings.PATCH_CAVEAT)));
  }

  private static String ruleId(Site.Kind kind) {
    return "suspect-" + Text.lowerCase(kind);
  }

  private Object result(Suspect suspect, Ranking.Group group) {
    Site site = findings.site(suspect);
    Map<String, Object> place = new TreeMap<>(Map.of("artifactLocation", artifact(site.file())));
    place.put("region", Map.of("startLine", Math.max(1, site.line())));
    Map<String, Object> result = new TreeMap<>();
    result.put("ruleId", ruleId(site.kind()));
    result.put("level", suspect.rank() == group.items().get(0).rank() ? "warning" : "note");
    result.put("rank", Math.min(100, 100 * suspect.score()));
    result.put("message", message(explanation(suspect, group)));
    result.put("locations", List.of(Map.of("physicalLocation", place)));
    List<Object> fixes = findings.patches(suspect, group).stream().map(this::fix).toList();
    if (!fixes.isEmpty()) {
      result.put("fixes", fixes);
    }
    return result;
  }

  private String explanation(Suspect suspect, Ranking.Group group) {
    int more = group.tests().size() - TESTS;
    String tests =
        findings.testIds(group.tests()).stream()
                .limit(TESTS)
                .map(Text::withoutPackage)
                .collect(Collectors.joining(", "))
            + (more > 0 ? " and " + more + " more" : "");
    String text =
        findings.reason(suspect)
            + " Suspect "
            + Shortlist.place(suspect, group).replace(".", "").replace("=", " (tied)")
            + " for the failure of "
            + tests
            + ".";
    return suspect.equals(group.items().get(0))
        ? text + " " + Confidence.of(findings.evidence(), group).sentence()
        : text;
  }

  private Object fix(Patch patch) {
    String end = findings.lineEnding(patch.file());
    String text = String.join(end, patch.replacement());
    Map<String, Object> region = new TreeMap<>();
    region.put("startLine", patch.firstLine());
    region.put("endLine", patch.lastLine());
    // A region of whole lines leaves out the last line break, which these two edits must move.
    if (patch.replacement().isEmpty() || patch.lastLine() < patch.firstLine()) {
      region.putAll(Map.of("startColumn", 1, "endLine", patch.lastLine() + 1, "endColumn", 1));
      text = patch.replacement().isEmpty() ? "" : text + end;
    }
    Object replacement =
        sorted(Map.of("deletedRegion", region, "insertedContent", Map.of("text", text)));
    Object change =
        sorted(
            Map.of(
                "artifactLocation", artifact(patch.file()), "replacements", List.of(replacement)));
    String description = findings.descriptionOf(patch) + ": " + findings.proofOf(patch);
    return sorted(
        Map.of(
            "description",
            message(Text.sentence(description)),
            "artifactChanges",
            List.of(change)));
  }

  private Object artifact(String file) {
    String uri =
        findings
            .repository()
            .toUri()
            .relativize(findings.module().resolve(file).normalize().toUri())
            .toASCIIString();
    return sorted(Map.of("uri", uri, "uriBaseId", "%SRCROOT%"));
  }

  /** In a SARIF message, braces mark a placeholder and {@code [text](target)} is a link. */
  private static Object message(String text) {
    return Map.of(
        "text", Text.visible(text).replace("{", "{{").replace("}", "}}").replace("](", "] ("));
  }

  /** {@code Map.of} changes its order from run to run. */
  private static Object sorted(Map<String, ?> members) {
    return new TreeMap<>(members);
  }
}
