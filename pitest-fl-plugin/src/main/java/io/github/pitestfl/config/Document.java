package io.github.pitestfl.config;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.pitestfl.source.LineIndex;
import io.github.pitestfl.source.Sources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The text of a configuration file, and the texts that edits make of it. An edit is offered only if
 * the edited text reads back as intended.
 *
 * @param problem why the file has no entries, if it is malformed
 */
record Document(
    Format format,
    String text,
    Charset charset,
    List<Entry> entries,
    @Nullable String problem,
    LineIndex lines,
    Map<String, List<Entry>> byKey) {
  private Document(
      Format format, String text, Charset charset, List<Entry> entries, @Nullable String problem) {
    this(
        format,
        text,
        charset,
        entries,
        problem,
        new LineIndex(text),
        entries.stream().collect(Collectors.groupingBy(Entry::key)));
  }

  static Document read(Path file) {
    try {
      byte[] bytes = Files.readAllBytes(file);
      Charset charset = Sources.charsetOfConfiguration(bytes);
      return of(Format.of(file.toString()).orElseThrow(), new String(bytes, charset), charset);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file, e);
    }
  }

  static Document of(Format format, String text, Charset charset) {
    try {
      return new Document(format, text, charset, format.entries(text), null);
    } catch (IllegalArgumentException e) {
      return new Document(format, text, charset, List.of(), e.getMessage());
    }
  }

  /** The line on which the key stands, from 1. */
  int lineOf(Entry entry) {
    return lineAt(entry.name().isEmpty() ? entry.literal().start() : entry.name().start());
  }

  int lineAt(int offset) {
    return lines.lineAt(offset);
  }

  List<Entry> definitions(String key) {
    return byKey.getOrDefault(key, List.of());
  }

  /** Giving the same value asks for its escaped spelling. */
  Optional<String> withValue(Entry entry, String value) {
    // Only a file that already goes beyond ASCII shows which charset its reader expects.
    Charset known = US_ASCII.newEncoder().canEncode(text) ? US_ASCII : charset;
    String literal =
        !value.equals(entry.value()) && known.newEncoder().canEncode(value)
            ? format.literal(value, entry.literal().of(text))
            : format.escaped(value);
    int index = entries.indexOf(entry);
    return checked(
        entry.literal().replaceIn(text, literal),
        0,
        edited -> defines(edited.get(index), entry.key(), value));
  }

  Optional<String> without(Entry entry) {
    return checked(entry.whole().replaceIn(text, ""), -1, edited -> true);
  }

  Optional<String> renamed(Entry entry, String key) {
    int parents = entry.key().length() - entry.name().of(text).length();
    if (entry.name().isEmpty() || parents < 0 || parents >= key.length()) {
      return Optional.empty();
    }
    int index = entries.indexOf(entry);
    return checked(
        entry.name().replaceIn(text, key.substring(parents)),
        0,
        edited -> defines(edited.get(index), key, entry.value()));
  }

  Optional<String> withNew(String key, String value) {
    String lineBreak = text.contains("\r\n") ? "\r\n" : "\n";
    String before = text.isEmpty() || text.endsWith("\n") ? text : text + lineBreak;
    return format
        .definition(key, value)
        .flatMap(
            line ->
                checked(
                    before + line + lineBreak,
                    1,
                    edited -> defines(edited.get(entries.size()), key, value)));
  }

  private Optional<String> checked(String newText, int added, Predicate<List<Entry>> intended) {
    Document edited = of(format, newText, charset);
    boolean good =
        !newText.equals(text)
            && edited.problem == null
            && edited.entries.size() == entries.size() + added
            && intended.test(edited.entries);
    return good ? Optional.of(newText) : Optional.empty();
  }

  private static boolean defines(Entry entry, String key, String value) {
    return entry.key().equals(key) && entry.value().equals(value);
  }
}
