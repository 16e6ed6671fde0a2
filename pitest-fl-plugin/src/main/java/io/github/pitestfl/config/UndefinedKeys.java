package io.github.pitestfl.config;

import io.github.pitestfl.config.Reads.Definition;
import io.github.pitestfl.probe.KeyEvents;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Picks, from all the keys that were asked for in vain, those that somebody meant to exist. */
final class UndefinedKeys {
  private final Reads reads;
  private final Set<String> inUse;

  UndefinedKeys(Reads reads) {
    this.reads = reads;
    this.inUse =
        reads.definitionsRead().stream()
            .map(read -> read.entry().key())
            .collect(Collectors.toSet());
  }

  List<Key> askedBy(BitSet failing) {
    Map<String, List<Event>> misses = new TreeMap<>();
    Map<String, BitSet> askers = new HashMap<>();
    reads
        .events()
        .forEach(
            (event, tests) -> {
              boolean missing =
                  event.kind() == KeyEvents.MISSING
                      || event.kind() == KeyEvents.MISSING_IN_FRAMEWORK;
              // Spring first tries a placeholder together with its default.
              if (missing && !event.key().contains(":")) {
                misses.computeIfAbsent(event.key(), any -> new ArrayList<>()).add(event);
                askers.computeIfAbsent(event.key(), any -> new BitSet()).or(tests);
              }
            });
    List<Key> keys = new ArrayList<>();
    misses.forEach(
        (name, events) -> {
          BitSet tests = askers.getOrDefault(name, new BitSet());
          if (tests.intersects(failing)) {
            undefined(name, events, tests).ifPresent(keys::add);
          }
        });
    return keys;
  }

  private Optional<Key> undefined(String name, List<Event> misses, BitSet tests) {
    List<ConfigFile> asked =
        reads.opened().stream()
            .filter(
                file ->
                    misses.stream()
                        .anyMatch(
                            miss ->
                                miss.file().isEmpty()
                                    ? reads.isFollowed(file)
                                    : miss.file().equals(file.opened().toString())))
            .sorted(
                Comparator.comparing(ConfigFile::forTests)
                    .thenComparingInt(file -> file.fileName().length()))
            .toList();
    // A key that nobody reads, beside one that nobody defines, is a slip even if a fallback hid it.
    Optional<Definition> near = nearest(name, asked, false);
    if (near.isEmpty()) {
      boolean byProject =
          reads.isNamedInCode(name)
              || misses.stream().anyMatch(miss -> miss.kind() == KeyEvents.MISSING);
      if (!byProject
          || asked.isEmpty()
          || reads.opened().stream().anyMatch(file -> defines(file, name))) {
        return Optional.empty();
      }
      near = nearest(name, asked, true);
    }
    ConfigFile file = near.map(Definition::file).orElse(asked.get(0));
    return Optional.of(
        new Key(file, name, near.map(Definition::entry).orElse(null), false, false, tests));
  }

  /**
   * @param used whether to look among the keys that some test reads, or among the others
   */
  private Optional<Definition> nearest(String name, List<ConfigFile> among, boolean used) {
    Map<String, Definition> candidates = new HashMap<>();
    for (ConfigFile file : among) {
      for (Entry entry : defines(file, name) ? List.<Entry>of() : file.asOpened().entries()) {
        if (inUse.contains(entry.key()) == used) {
          candidates.putIfAbsent(entry.key(), new Definition(file, entry));
        }
      }
    }
    return Spelling.nearest(name, candidates.keySet()).map(candidates::get);
  }

  private static boolean defines(ConfigFile file, String name) {
    return file.asOpened().entries().stream()
        .map(Entry::key)
        .anyMatch(
            key -> key.equals(name) || key.startsWith(name + ".") || key.startsWith(name + "["));
  }
}
