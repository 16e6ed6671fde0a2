package io.github.pitestfl.report;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** PIT's own HTML pages: where they are, and the banner in them that leads to ours. */
final class PitPages {
  static final String INDEX = "index.html";
  private static final Pattern BANNER = Pattern.compile("<p id=\"pitest-fl\".*?</p>");

  private final Path directory;

  PitPages(Path directory) {
    this.directory = directory;
  }

  boolean has(String page) {
    return Files.isRegularFile(directory.resolve(page));
  }

  /** For each mutated source file that PIT made a page of, that page's path. */
  Map<String, String> sourcePages(Evidence evidence) {
    Map<String, String> pages = new TreeMap<>();
    for (Mutant mutant : evidence.mutants()) {
      Site site = evidence.sites().get(mutant.site());
      String className = site.className();
      if (className != null && !pages.containsKey(site.file())) {
        int dot = className.lastIndexOf('.');
        String folder = dot > 0 ? className.substring(0, dot) : "default";
        String name = site.file().substring(site.file().lastIndexOf('/') + 1);
        pages.put(site.file(), folder + "/" + name + ".html");
      }
    }
    pages.values().removeIf(page -> !has(page));
    return pages;
  }

  void link(Evidence evidence) {
    String ours = Reports.FOLDER + "/" + INDEX;
    if (has(INDEX)) {
      setBanner(directory.resolve(INDEX), banner(ours));
    }
    sourcePages(evidence)
        .forEach(
            (file, page) -> {
              String view =
                  "#view=source&amp;file=" + URLEncoder.encode(file, StandardCharsets.UTF_8);
              setBanner(directory.resolve(page), banner("../" + ours + view));
            });
  }

  /** PIT keeps the pages of classes that a later run leaves out, and they must not mislead. */
  void unlink() throws IOException {
    try (Stream<Path> files = Files.walk(directory, 2)) {
      files
          .filter(file -> file.toString().endsWith(".html") && Files.isRegularFile(file))
          .forEach(page -> setBanner(page, ""));
    }
  }

  private static String banner(String address) {
    return "<p id=\"pitest-fl\" style=\"padding:12px;border:1px solid #b45309;background:#fff7ed\">"
        + "<b>Tests were failing</b>, so mutation scores here say nothing about the tests. "
        + "<a href=\""
        + address
        + "\">See where the fault is likely to be</a>.</p>";
  }

  private static void setBanner(Path page, String banner) {
    try {
      // Latin-1 keeps every byte, whichever charset PIT wrote the page in.
      String before = Files.readString(page, StandardCharsets.ISO_8859_1);
      String after = BANNER.matcher(before).replaceFirst("").replace("<body>", "<body>" + banner);
      if (!after.equals(before)) {
        AtomicFile.write(page, after.getBytes(StandardCharsets.ISO_8859_1));
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + page, e);
    }
  }
}
