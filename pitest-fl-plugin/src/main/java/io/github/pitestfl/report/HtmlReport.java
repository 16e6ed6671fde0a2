package io.github.pitestfl.report;

import org.apache.commons.text.StringEscapeUtils;

/** The report as a page. */
final class HtmlReport {
  private HtmlReport() {}

  static String render(Findings findings, PitPages pit) {
    return "<!DOCTYPE html><meta charset=\"utf-8\"><title>Fault localization</title><pre>"
        + StringEscapeUtils.escapeHtml4(String.join("\n", ConsoleReport.lines(findings)))
        + "</pre>"
        + (pit.has(PitPages.INDEX) ? "<a href=\"../index.html\">PIT's report</a>" : "");
  }
}
