package io.github.pitestfl.config;

import io.github.pitestfl.probe.KeyEvents;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the workers' tokens into keys, each with the tests that depend on it. */
final class Reads {
  /** Beyond this, a file that is only known to be opened is data, not configuration. */
  private static final int MAX_KEYS_READ_AT_ONCE = 200;

  /** One definition in one file. */
  record Definition(ConfigFile file, Entry entry) {}

  private final Map<String, ConfigFile> files;
  private final ProjectClasses classes;
  private final Map<Event, BitSet> events = new LinkedHashMap<>();
  private final Map<ConfigFile, BitSet> opened = new LinkedHashMap<>();
  private final Set<String> followed = new HashSet<>();
  private final Set<String> openedByLibrary = new HashSet<>();
  private final Set<ConfigFile> bundles = new HashSet<>();
  private final Map<Definition, BitSet> read = new LinkedHashMap<>();

  Reads(List<ConfigFile> files, Dependents dependents, ProjectClasses classes) {
    this.files =
        files.stream().collect(Collectors.toMap(file -> file.opened().toString(), file -> file));
    this.classes = classes;
    shareWithLaterTests(dependents);
    events.forEach(
        (event, tests) -> {
          if (event.kind() == KeyEvents.FOLLOWED) {
            followed.add(event.file());
          } else if (event.kind() == KeyEvents.OPENED
              || event.kind() == KeyEvents.OPENED_BY_LIBRARY) {
            fileOf(event).ifPresent(file -> add(opened, file, tests));
          }
        });
    events.forEach(this::addRead);
    opened.forEach(
        (file, tests) -> {
          boolean mayBeTestData =
              file.forTests() && !Discovery.hasConfigurationName(file.opened().getFileName());
          if (!isFollowed(file) && !mayBeTestData) {
            addAll(file, tests);
          }
        });
  }

  /** The files that some test opened. */
  Set<ConfigFile> opened() {
    return opened.keySet();
  }

  /** Whether single reads of the file were seen, and not only its opening. */
  boolean isFollowed(ConfigFile file) {
    return followed.contains(file.opened().toString());
  }

  Set<Definition> definitionsRead() {
    return read.keySet();
  }

  Map<Event, BitSet> events() {
    return events;
  }

  BitSet opening(ConfigFile file) {
    return opened.getOrDefault(file, new BitSet());
  }

  boolean isOpenedByLibrary(ConfigFile file) {
    return openedByLibrary.contains(file.opened().toString());
  }

  boolean isNamedInCode(String key) {
    return classes.names(key);
  }

  /** Those that these tests read, and for comparison the other keys of the same files. */
  List<Key> definedKeys(BitSet failing) {
    Map<Definition, BitSet> listed = new LinkedHashMap<>();
    read.forEach(
        (definition, tests) -> {
          if (tests.intersects(failing)) {
            listed.put(definition, tests);
          }
        });
    for (ConfigFile file : listed.keySet().stream().map(Definition::file).distinct().toList()) {
      allOf(file)
          .forEach(other -> listed.putIfAbsent(other, read.getOrDefault(other, new BitSet())));
    }
    List<Key> keys = new ArrayList<>();
    listed.forEach(
        (it, tests) ->
            keys.add(
                new Key(
                    it.file(),
                    it.entry().key(),
                    it.entry(),
                    true,
                    bundles.contains(it.file()),
                    tests)));
    return keys;
  }

  /**
   * What was read into a cache counts for every test that uses the cache. A failing test was also
   * run alone, which shows exactly what it takes from the project's own caches.
   */
  private void shareWithLaterTests(Dependents dependents) {
    Map<String, BitSet> users = new HashMap<>();
    Map<Event, BitSet> reported = new LinkedHashMap<>();
    dependents.tokens().forEach((token, tests) -> reported.put(Event.parse(token), tests));
    reported.forEach(
        (event, tests) -> {
          if (event.kind() == KeyEvents.USES) {
            add(users, event.key(), tests);
          } else if (event.kind() == KeyEvents.OPENED_BY_LIBRARY) {
            openedByLibrary.add(event.file());
          }
        });
    reported.forEach(
        (event, tests) -> {
          Event bare = new Event(event.kind(), event.file(), event.line(), List.of(), event.key());
          // What a library keeps, and for whom, cannot be seen.
          add(events, bare, openedByLibrary.contains(event.file()) ? dependents.all() : tests);
          for (String holder : event.holders()) {
            add(
                events,
                bare,
                users.computeIfAbsent(holder, method -> cacheUsers(method, dependents)));
          }
        });
  }

  private BitSet cacheUsers(String method, Dependents dependents) {
    BitSet tests = new BitSet();
    classes.usersOfCacheFilledBy(method).map(dependents.executing()).forEach(tests::or);
    dependents.failures().keySet().forEach(tests::clear);
    return tests;
  }

  private void addRead(Event event, BitSet tests) {
    switch (event.kind()) {
      case KeyEvents.ALL_READ -> fileOf(event).ifPresent(file -> addAll(file, tests));
      case KeyEvents.READ_FIRST ->
          byPath(event).forEach(definition -> add(read, definition, tests));
      case KeyEvents.READ, KeyEvents.READ_FROM_BUNDLE ->
          fileOf(event)
              .ifPresent(
                  file -> {
                    if (event.kind() == KeyEvents.READ_FROM_BUNDLE) {
                      bundles.add(file);
                    }
                    inEffect(file.asOpened(), event)
                        .ifPresent(entry -> add(read, new Definition(file, entry), tests));
                  });
      default -> {}
    }
  }

  /** The definition nearest to the line that the reader gave, or else the last. */
  private static Optional<Entry> inEffect(Document document, Event event) {
    List<Entry> definitions = document.definitions(event.key());
    if (definitions.isEmpty()) {
      // The reader used another charset, or took a byte order mark for part of the key.
      definitions =
          document.entries().stream()
              .filter(entry -> ascii(entry.key()).equals(ascii(event.key())))
              .toList();
    }
    int line = event.line() == 0 ? Integer.MAX_VALUE : event.line();
    return definitions.stream()
        .min(
            Comparator.comparingInt(
                entry -> Math.abs(line - document.lineAt(entry.literal().start()))));
  }

  private static String ascii(String text) {
    return text.replaceAll("\\P{ASCII}", "");
  }

  /** A path without an index means every element; one from a nested configuration is a suffix. */
  private List<Definition> byPath(Event event) {
    String path = event.key().replaceAll("\\[(\\d+)]", "($1)");
    boolean indexed = path.contains("(");
    List<Definition> found = new ArrayList<>();
    Optional<ConfigFile> named = fileOf(event);
    // Another file can supply the key through an include.
    for (Stream<ConfigFile> scope : List.of(named.stream(), opened().stream())) {
      for (ConfigFile file : found.isEmpty() ? scope.toList() : List.<ConfigFile>of()) {
        for (Entry entry : file.asOpened().entries()) {
          String own =
              entry
                  .key()
                  .replaceAll("\\[(\\d+)]", "($1)")
                  .replaceAll(indexed ? "\\(0\\)" : "\\(\\d+\\)", "");
          String wanted = path.replace("(0)", "");
          if (own.equals(wanted)
              || (named.isEmpty()
                  && own.endsWith(wanted.startsWith("[") ? wanted : "." + wanted))) {
            found.add(new Definition(file, entry));
          }
        }
      }
    }
    return found;
  }

  private void addAll(ConfigFile file, BitSet tests) {
    allOf(file).forEach(definition -> add(read, definition, tests));
  }

  /** None of a large file. */
  private static List<Definition> allOf(ConfigFile file) {
    Map<String, Definition> last = new LinkedHashMap<>();
    file.asOpened()
        .entries()
        .forEach(
            entry -> last.put(entry.document() + " " + entry.key(), new Definition(file, entry)));
    return last.size() <= MAX_KEYS_READ_AT_ONCE ? List.copyOf(last.values()) : List.of();
  }

  private Optional<ConfigFile> fileOf(Event event) {
    return Optional.ofNullable(files.get(event.file()));
  }

  private static <K> void add(Map<K, BitSet> map, K key, BitSet tests) {
    map.computeIfAbsent(key, any -> new BitSet()).or(tests);
  }
}
