package io.github.pitestfl.wp;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.wp.logic.Origin;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the sites that source lines stand for. */
final class SiteFinder {
  private final Map<String, NavigableMap<Integer, Integer>> byFile = new HashMap<>();

  SiteFinder(List<Site> sites) {
    for (int i = 0; i < sites.size(); i++) {
      Site site = sites.get(i);
      if (site.kind() == Site.Kind.LINE) {
        byFile.computeIfAbsent(site.file(), unused -> new TreeMap<>()).putIfAbsent(site.line(), i);
      }
    }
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
}
