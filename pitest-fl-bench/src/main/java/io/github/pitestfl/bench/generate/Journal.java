package io.github.pitestfl.bench.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.variant.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The grade of every variant tried so far, so that an interrupted search resumes without repeating
 * a test.
 */
final class Journal {
  static final String LOG = "variants.jsonl";
  private static final String SUBJECT = "variants.sha256";

  private final Path log;
  private final Map<String, Grade> byHash = new HashMap<>();

  /** {@code fingerprint} stands for all that a grade depends on besides the variant itself. */
  Journal(Path folder, String fingerprint) throws IOException {
    log = folder.resolve(LOG);
    if (!existsIn(folder)) {
      Folders.write(log, new byte[0]);
      Files.writeString(folder.resolve(SUBJECT), fingerprint);
    } else if (!Files.readString(folder.resolve(SUBJECT)).equals(fingerprint)) {
      throw new Refusal(
          folder + " holds a run on other sources, or with another --plot; name a new directory");
    }
    String text = new String(Files.readAllBytes(log), UTF_8);
    // An interruption may have cut the last line short.
    String whole = text.substring(0, text.lastIndexOf('\n') + 1);
    if (!whole.equals(text)) {
      Files.writeString(log, whole);
    }
    try {
      whole
          .lines()
          .map(line -> Json.parse(line, Grade.class))
          .forEach(grade -> byHash.put(grade.hash(), grade));
    } catch (JsonParseException e) {
      throw new Refusal(
          log + " is damaged; delete the line that is not JSON, or name a new directory", e);
    }
  }

  static boolean existsIn(Path folder) {
    return Files.exists(folder.resolve(SUBJECT)) && Files.exists(folder.resolve(LOG));
  }

  @Nullable Grade gradeOf(Variant variant) {
    return byHash.get(variant.hash());
  }

  void add(Grade grade) throws IOException {
    byHash.put(grade.hash(), grade);
    Files.writeString(log, Json.line(grade) + "\n", StandardOpenOption.APPEND);
  }
}
