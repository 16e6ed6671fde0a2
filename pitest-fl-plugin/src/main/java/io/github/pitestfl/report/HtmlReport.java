package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Site;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/**
 * One page that needs no other file. The user's text travels in it as JSON, and the scripts put it
 * on screen only as text nodes. Where scripts are blocked, the page shows the console report.
 */
final class HtmlReport {
  private static final List<String> STYLES = List.of("theme.css", "layout.css", "views.css");
  private static final List<String> SCRIPTS =
      List.of(
          "dom.js",
          "model.js",
          "code.js",
          "overview.js",
          "ranking.js",
          "source.js",
          "conditions.js",
          "matrix-paint.js",
          "matrix.js",
          "preconditions.js",
          "app.js");

  private HtmlReport() {}

  static String render(Findings findings, PitPages pit) {
    Map<String, List<String>> sources = new TreeMap<>();
    for (Site site : findings.evidence().sites()) {
      findings.lines(site.file()).ifPresent(lines -> sources.put(site.file(), lines));
    }
    return resource("page.html")
        .formatted(
            resources(STYLES),
            StringEscapeUtils.escapeXml10(String.join("\n", ConsoleReport.lines(findings))),
            Json.INSIDE_HTML.toJson(PageData.of(findings, pit)),
            Json.INSIDE_HTML.toJson(sources),
            Json.INSIDE_HTML.toJson(PageMatrix.of(findings.evidence())),
            resources(SCRIPTS));
  }

  private static String resources(List<String> names) {
    return names.stream().map(HtmlReport::resource).collect(Collectors.joining("\n"));
  }

  private static String resource(String name) {
    try (InputStream in =
        Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + name + " from the pitest-fl jar", e);
    }
  }
}
