package io.github.pitestfl.localize;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trait;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines that differ from a git revision. */
final class Edits {
  private static final Pattern HUNK = Pattern.compile("@@ -\\S+ \\+(\\d+)(?:,(\\d+))? @@.*");

  private final Path module;
  private final Map<Path, BitSet> changed = new HashMap<>();
  private final Set<Path> added = new HashSet<>();

  private Edits(Path module) {
    this.module = module;
  }

  /**
   * @param since null for {@code HEAD}, where the module is in a checkout that has one
   */
  static Edits since(Path module, @Nullable String since) {
    Edits edits = new Edits(module);
    Optional<String> up =
        "none".equals(since) ? Optional.empty() : git(module, "rev-parse", "--show-cdup");
    Path top = module.resolve(up.orElse("").strip()).normalize();
    Optional<String> diff =
        up.flatMap(
            found ->
                git(
                    top,
                    "diff",
                    "-U0",
                    "-w",
                    "--no-color",
                    "--no-ext-diff",
                    "--no-textconv",
                    "--no-prefix",
                    requireNonNullElse(since, "HEAD"),
                    "--"));
    if (diff.isPresent()) {
      edits.read(top, diff.get());
      git(top, "ls-files", "--others", "--exclude-standard")
          .orElse("")
          .lines()
          .forEach(file -> edits.added.add(top.resolve(file)));
    } else if (since != null && !since.equals("none")) {
      throw new UsageException(
          "fl.since="
              + since
              + " is no revision of a git checkout here. Name a commit, branch or tag, or leave it out.");
    }
    return edits;
  }

  private void read(Path top, String diff) {
    BitSet lines = new BitSet();
    boolean inHeader = false;
    for (String line : diff.split("\n")) {
      Matcher hunk = HUNK.matcher(line.strip());
      inHeader |= line.startsWith("diff ");
      if (inHeader && line.startsWith("+++ ")) {
        lines =
            changed.computeIfAbsent(top.resolve(line.substring(4).strip()), file -> new BitSet());
      } else if (line.startsWith("@@") && hunk.matches()) {
        inHeader = false;
        int first = Integer.parseInt(hunk.group(1));
        int count = hunk.group(2) == null ? 1 : Integer.parseInt(hunk.group(2));
        // Where lines were only deleted, those on either side stand for them.
        lines.set(first, first + (count == 0 ? 2 : count));
      }
    }
  }

  boolean touch(String file, int line) {
    Path path = module.resolve(file).normalize();
    return added.contains(path) || changed.getOrDefault(path, new BitSet()).get(line);
  }

  Site marked(Site site) {
    return touch(site.file(), site.line()) ? site.with(Trait.CHANGED) : site;
  }

  /** Empty where there is no git, no checkout or no such revision. */
  private static Optional<String> git(Path directory, String... arguments) {
    List<String> command =
        new ArrayList<>(List.of("git", "--no-optional-locks", "-c", "core.quotePath=false"));
    command.addAll(List.of(arguments));
    try {
      Process git =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String output = new String(git.getInputStream().readAllBytes(), UTF_8);
      return git.onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
    } catch (IOException noGit) {
      return Optional.empty();
    }
  }
}
