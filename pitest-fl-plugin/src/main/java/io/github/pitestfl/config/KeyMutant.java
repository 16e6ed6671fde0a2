package io.github.pitestfl.config;

import io.github.pitestfl.evidence.Edit;
import java.util.Optional;

/**
 * One change to a key, which can be made both in the file that the tests open and in its source.
 *
 * @param change the edited text of a document, given the key's definition in it
 */
record KeyMutant(Key key, Edit edit, Change change) {
  @FunctionalInterface
  interface Change {
    Optional<String> apply(Document document, Entry entry);
  }

  /** Empty where the edit cannot be written in this file. */
  Optional<String> openedText() {
    return change.apply(
        key.file().asOpened(), key.entry() == null ? Entry.named(key.name(), "") : key.entry());
  }

  /**
   * Empty also where the build fills in the value, so that the source is not the place to mend it.
   */
  Optional<String> sourceText() {
    Entry entry = key.entry();
    Optional<Entry> written =
        entry == null
            ? Optional.of(Entry.named(key.name(), ""))
            : key.file().written(entry).filter(source -> source.value().equals(entry.value()));
    return written.flatMap(source -> change.apply(key.file().asWritten(), source));
  }
}
