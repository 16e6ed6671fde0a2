package io.github.pitestfl.config;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The syntax of one kind of configuration file. */
interface Format {
  static Optional<Format> of(String fileName) {
    return switch (fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "properties" -> Optional.of(new PropertiesFormat());
      case "yml", "yaml" -> Optional.of(new YamlFormat());
      case "xml" -> Optional.of(new XmlFormat());
      default -> Optional.empty();
    };
  }

  /**
   * Every definition, in the file's order, duplicates included.
   *
   * @throws IllegalArgumentException if the text is not in this format
   */
  List<Entry> entries(String text);

  /** The value as a person would write it in place of the {@code old} literal. */
  String literal(String value, String old);

  /** The value in a spelling that no reader takes for something else, whatever its charset. */
  String escaped(String value);

  /** A line that defines the key when it is added at the end, if the format has such a thing. */
  default Optional<String> definition(String key, String value) {
    return Optional.empty();
  }
}
