package io.github.pitestfl.wp;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.wp.logic.Origin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the sites that source lines stand for, and adds those of inlined constants. */
final class SiteFinder {
  /**
   * @param owner internal name of the class that declares it
   * @param uses the lines that read it, which may be other constants' declarations
   */
  record Constant(String owner, Set<Origin> uses) {}

  private final List<Site> sites = new ArrayList<>();
  private final Map<String, NavigableMap<Integer, Integer>> byFile = new HashMap<>();

  SiteFinder(List<Site> known) {
    known.forEach(this::add);
  }

  List<Site> all() {
    return List.copyOf(sites);
  }

  /** A line with no code of its own counts as the nearest one above it in its statement. */
  List<Integer> of(Collection<Origin> origins) {
    Set<Integer> found = new TreeSet<>();
    for (Origin origin : origins) {
      Map.Entry<Integer, Integer> site =
          byFile
              .getOrDefault(origin.file(), Collections.emptyNavigableMap())
              .floorEntry(origin.line());
      if (site != null && site.getKey() >= origin.statementLine()) {
        found.add(site.getValue());
      }
    }
    return List.copyOf(found);
  }

  /**
   * If the line declares a constant, it counts as run by the tests that run a line which uses it.
   */
  void addIfConstant(Origin line, Map<Origin, Constant> constants) {
    Constant constant = constants.get(line);
    if (constant == null || !of(List.of(line)).isEmpty()) {
      return;
    }
    Set<Origin> uses = new HashSet<>(Set.of(line));
    for (Deque<Origin> open = new ArrayDeque<>(uses); !open.isEmpty(); ) {
      Constant used = constants.get(open.pop());
      if (used != null) {
        used.uses().stream().filter(uses::add).forEach(open::add);
      }
    }
    List<Integer> tests =
        of(uses).stream()
            .flatMap(site -> sites.get(site).tests().stream())
            .distinct()
            .sorted()
            .toList();
    if (!tests.isEmpty()) {
      String owner = constant.owner().replace('/', '.');
      add(
          new Site(
              Site.Kind.LINE,
              line.file(),
              line.line(),
              owner,
              "<clinit>()V",
              null,
              tests,
              Set.of()));
    }
  }

  private void add(Site site) {
    if (site.kind() == Site.Kind.LINE) {
      byFile
          .computeIfAbsent(site.file(), unused -> new TreeMap<>())
          .putIfAbsent(site.line(), sites.size());
    }
    sites.add(site);
  }
}
