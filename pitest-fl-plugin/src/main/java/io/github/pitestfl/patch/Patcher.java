package io.github.pitestfl.patch;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.rank.Ranker;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.rank.Suspect;
import io.github.pitestfl.source.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.objectweb.asm.tree.ClassNode;

/** Makes tested patches for the leading suspects that are lines of Java. */
public final class Patcher implements AutoCloseable {
  private static final int MOST_SUSPECTS = 2;

  /** Once a group has a patch, a later suspect needs this share of the leader's score. */
  private static final double CLOSE_RIVAL = 0.5;

  private final Sources sources;
  private final Recompiler compiler;

  public Patcher(Sources sources, List<Path> classPath) {
    this.sources = sources;
    compiler = new Recompiler(classPath);
  }

  /**
   * Starts the compiler in the background, since its first compilation is by far the slowest.
   *
   * @param like any class of the project
   */
  public void warmUp(ClassNode like) {
    compiler.warmUp(like);
  }

  /**
   * Adds the patches, and a note for each reason why one could not be checked.
   *
   * @param mask hides secrets, which no diff may show
   */
  public Evidence patch(Evidence evidence, Retest retest, UnaryOperator<String> mask) {
    Ranking ranking = Ranker.rank(evidence);
    Search search = new Search(evidence, sources, compiler, retest, mask);
    List<Patch> patches = new ArrayList<>(evidence.patches());
    Map<String, String> notes = new LinkedHashMap<>();
    // Every group's leader comes before any runner-up, in case the time runs out.
    for (int place = 0; place < MOST_SUSPECTS; place++) {
      for (Ranking.Group group : ranking.groups()) {
        Optional<Suspect> suspect = wanted(evidence, group, place, patches);
        if (suspect.isPresent()) {
          Site site = evidence.sites().get(suspect.get().site());
          try {
            search.at(suspect.get(), group.tests()).ifPresent(patches::add);
          } catch (NoPatch why) {
            if (!isPatched(group, patches)) {
              String note = "There is no patch for " + site.location() + ": " + why.getMessage();
              notes.putIfAbsent(why.getMessage(), note + ".");
            }
          }
        }
      }
    }
    Map<Integer, Integer> places = new HashMap<>();
    ranking.items().forEach(suspect -> places.put(suspect.site(), places.size()));
    patches.sort(Comparator.comparingInt(patch -> places.getOrDefault(evidence.siteOf(patch), 0)));
    return evidence.withPatches(patches).plusNotes(notes.values());
  }

  private static Optional<Suspect> wanted(
      Evidence evidence, Ranking.Group group, int place, List<Patch> patches) {
    return group.items().stream()
        .skip(place)
        .findFirst()
        .filter(suspect -> evidence.sites().get(suspect.site()).kind() == Site.Kind.LINE)
        .filter(
            suspect ->
                !isPatched(group, patches)
                    || suspect.score() >= CLOSE_RIVAL * group.items().get(0).score())
        .filter(
            suspect ->
                !isPatched(
                    group,
                    patches.stream().filter(p -> evidence.siteOf(p) == suspect.site()).toList()));
  }

  private static boolean isPatched(Ranking.Group group, List<Patch> patches) {
    return patches.stream().flatMap(p -> p.fixes().stream()).anyMatch(group.tests()::contains);
  }

  @Override
  public void close() {
    compiler.close();
  }
}
