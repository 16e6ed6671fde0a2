package io.github.pitestfl.config;

import io.github.pitestfl.config.ValueMutator.Hints;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Failure;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Chooses the changes that are worth trying on a key, and safe to try. */
final class KeyMutants {
  private static final int MAX_VALUES = 14;
  private static final int MAX_QUOTED = 60;

  /** Values that YAML takes for a number or a boolean and then prints in another way. */
  private static final Pattern RETYPED =
      Pattern.compile("(?i)yes|no|on|off|null|0\\d+|\\d+\\.\\d*0|\\d+(:\\d\\d)+|\\d+e\\d+");

  private static final Pattern LOCALE_SUFFIX =
      Pattern.compile("(_[a-z]{2,3}(_\\w+)?)?\\.properties$");

  private final List<ConfigFile> files;
  private final Reads reads;
  private final ProjectClasses classes;
  private final Secrets secrets;
  private final Safety safety;

  KeyMutants(List<ConfigFile> files, Reads reads, ProjectClasses classes, Secrets secrets) {
    this.files = files;
    this.reads = reads;
    this.classes = classes;
    this.secrets = secrets;
    this.safety =
        new Safety(
            reads.opened().stream().flatMap(file -> file.asOpened().entries().stream()).toList());
  }

  boolean isGuarded(Key key) {
    Entry entry = key.entry();
    return entry == null
        ? !allows(key.name(), "")
        : !(allows(entry.key(), entry.value()) && allows(key.name(), entry.value()));
  }

  /** The likeliest first. */
  List<KeyMutant> of(Key key, List<Failure> failures) {
    Entry entry = key.entry();
    if (isGuarded(key)) {
      return List.of();
    }
    Stream<KeyMutant> mutants =
        key.defined()
            ? changing(key, Objects.requireNonNull(entry), failures)
            : defining(key, failures);
    return mutants.filter(mutant -> mutant.openedText().isPresent()).toList();
  }

  private Stream<KeyMutant> changing(Key key, Entry entry, List<Failure> failures) {
    String value = entry.value();
    String name = quote(key.name());
    Hints hints = new Hints(key.name(), failures, classes.enums(), borrowed(key));
    Stream<KeyMutant> values =
        ValueMutators.propose(value, hints).entrySet().stream()
            .filter(proposal -> allows(key.name(), proposal.getKey()))
            .limit(MAX_VALUES)
            .map(proposal -> setting(key, value, proposal));
    Stream.Builder<KeyMutant> first = Stream.builder();
    boolean yaml = key.file().asOpened().format() instanceof YamlFormat;
    if (yaml
        ? RETYPED.matcher(entry.literal().of(key.file().asOpened().text())).matches()
        : !StringUtils.isAsciiPrintable(value)) {
      String description =
          yaml
              ? "putting the value of " + name + " in quotes"
              : "writing the value of " + name + " with ASCII escapes";
      first.add(
          new KeyMutant(
              key,
              new Edit("value-escape", Edit.Target.VALUE, value, value, description),
              (document, it) -> document.withValue(it, value)));
    }
    // Removal would uncover whatever another file says, which may be a guarded value.
    boolean uncoversNothingGuarded =
        definitionsOf(key.name(), reads.opened().stream())
            .allMatch(it -> allows(key.name(), it.entry().value()));
    KeyMutant removal =
        new KeyMutant(
            key,
            new Edit("key-remove", Edit.Target.KEY, value, "", "removing " + name),
            Document::without);
    return Stream.of(
            first.build(), values, Stream.of(removal).filter(any -> uncoversNothingGuarded))
        .flatMap(mutants -> mutants);
  }

  private static KeyMutant setting(Key key, String value, Map.Entry<String, String> proposal) {
    String other = proposal.getKey();
    String description =
        "changing " + quote(key.name()) + " from " + quote(value) + " to " + quote(other);
    return new KeyMutant(
        key,
        new Edit(proposal.getValue(), Edit.Target.VALUE, value, other, description),
        (document, entry) -> document.withValue(entry, other));
  }

  private Stream<KeyMutant> defining(Key key, List<Failure> failures) {
    Entry near = key.entry();
    Stream<KeyMutant> renaming =
        Stream.ofNullable(near)
            .map(
                entry ->
                    new Edit(
                        "key-rename",
                        Edit.Target.KEY,
                        entry.key(),
                        key.name(),
                        "renaming " + quote(entry.key()) + " to " + quote(key.name())))
            .map(
                edit ->
                    new KeyMutant(
                        key, edit, (document, entry) -> document.renamed(entry, key.name())));
    Stream<KeyMutant> adding =
        Stream.concat(
                failures.stream().map(Failure::expected).filter(Objects::nonNull),
                borrowed(key).stream())
            .distinct()
            .filter(value -> allows(key.name(), value))
            .limit(3)
            .map(
                value ->
                    new Edit(
                        "key-add",
                        Edit.Target.VALUE,
                        "",
                        value,
                        "adding " + quote(key.name()) + " with the value " + quote(value)))
            .map(
                edit ->
                    new KeyMutant(
                        key, edit, (document, entry) -> document.withNew(key.name(), edit.to())));
    return Stream.concat(renaming, adding);
  }

  private boolean allows(String key, String value) {
    return safety.allows(key, value) && !secrets.isIn(value);
  }

  /** From the bundle's other locales, and from the documents that the tests show to be active. */
  private List<String> borrowed(Key key) {
    Stream<ConfigFile> locales =
        files.stream()
            .filter(file -> key.inBundle() && bundleOf(file).equals(bundleOf(key.file())));
    Stream<Reads.Definition> active =
        definitionsOf(key.name(), reads.opened().stream()).filter(this::isActive);
    return Stream.concat(active, definitionsOf(key.name(), locales))
        .map(it -> it.entry().value())
        .distinct()
        .limit(4)
        .toList();
  }

  private static String bundleOf(ConfigFile file) {
    return LOCALE_SUFFIX.matcher(file.opened().toString()).replaceFirst("");
  }

  /** Spring reads the activation rule of every document, and other keys only of active ones. */
  private boolean isActive(Reads.Definition definition) {
    int document = definition.entry().document();
    boolean conditional =
        definition.file().asOpened().entries().stream()
            .anyMatch(entry -> entry.document() == document && isActivationRule(entry));
    return !conditional
        || (reads.isFollowed(definition.file())
            && reads.definitionsRead().stream()
                .anyMatch(
                    read ->
                        read.file().equals(definition.file())
                            && read.entry().document() == document
                            && !read.entry().key().startsWith("spring.")));
  }

  private static boolean isActivationRule(Entry entry) {
    return entry.key().startsWith("spring.config.activate.")
        || entry.key().equals("spring.profiles");
  }

  private static Stream<Reads.Definition> definitionsOf(String key, Stream<ConfigFile> among) {
    return among.flatMap(
        file ->
            file.asOpened().definitions(key).stream()
                .map(entry -> new Reads.Definition(file, entry)));
  }

  /** Double quotes show an empty value and blanks at the ends. */
  private static String quote(String text) {
    String shown = StringUtils.abbreviate(text, MAX_QUOTED);
    return text.isEmpty() || !text.strip().equals(text) ? "`\"" + shown + "\"`" : "`" + shown + "`";
  }
}
