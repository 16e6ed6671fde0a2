package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The combined ranking: a weighted sum of clues, turned into each site's share of suspicion. */
public final class Ranker {
  private static final List<Consumer<Inquiry>> COLLECTORS =
      List.of(
          SpectrumClues::collect,
          MutationClues::collect,
          FailureClues::collect,
          KeyClues::collect,
          PreconditionClues::collect,
          CodeClues::collect);

  /** In the overall list, so that guesses about a flaky test do not bury a real fault. */
  private static final double UNSTEADY_WEIGHT = 1e-4;

  private final Index index;
  private final Map<Clue, Double> weights;
  private final Techniques techniques;
  private final Map<Integer, Standing> standings = new HashMap<>();

  /** What holds of a site whichever group ranks it. */
  private record Standing(
      Map<String, Double> scores,
      boolean complete,
      List<Integer> negationFixes,
      List<Integer> twins) {}

  private Ranker(Evidence evidence, Map<Clue, Double> weights) {
    this.index = new Index(evidence);
    this.weights = weights;
    this.techniques = new Techniques(index);
  }

  public static Ranking rank(Evidence evidence) {
    return rank(evidence, Map.of());
  }

  /**
   * @param weights replace the built-in ones
   */
  public static Ranking rank(Evidence evidence, Map<Clue, Double> weights) {
    return new Ranker(evidence, weights).rank();
  }

  public static List<GroupClues> clues(Evidence evidence) {
    return inquiries(new Index(evidence)).stream().map(Inquiry::clues).toList();
  }

  /**
   * The mutants that fix a failing test, suspect by suspect, each one's nearest to a repair first.
   */
  public static List<Integer> repairs(Evidence evidence, List<Suspect> suspects) {
    Index index = new Index(evidence);
    Set<Integer> failing = Set.copyOf(evidence.explainedTests());
    return suspects.stream()
        .flatMap(suspect -> Repair.among(index.fixersAt(suspect.site()), failing).stream())
        .map(repair -> repair.fixer().id())
        .toList();
  }

  private static List<Inquiry> inquiries(Index index) {
    List<Inquiry> inquiries = Causes.of(index).stream().map(t -> new Inquiry(index, t)).toList();
    inquiries.forEach(inquiry -> COLLECTORS.forEach(collector -> collector.accept(inquiry)));
    return inquiries;
  }

  private Ranking rank() {
    List<Ranking.Group> groups = inquiries(index).stream().map(this::rankGroup).toList();
    Map<Integer, Suspect> best = new HashMap<>();
    boolean anySteady = groups.stream().anyMatch(this::isSteady);
    for (Ranking.Group group : groups) {
      boolean yields = anySteady && !isSteady(group);
      for (Suspect own : group.items()) {
        Suspect item = yields ? own.scaled(UNSTEADY_WEIGHT) : own;
        best.merge(item.site(), item, (one, other) -> one.score() >= other.score() ? one : other);
      }
    }
    // A key that no failing test reads is listed last, to show that it was considered.
    Inquiry nobody = new Inquiry(index, List.of());
    for (int site = 0; site < index.evidence().sites().size(); site++) {
      if (index.site(site).kind() == Site.Kind.KEY && !best.containsKey(site)) {
        nobody.explain(site, Clue.OCHIAI, "no failing test reads it");
        best.put(site, suspect(nobody, site, Map.of(), 0));
      }
    }
    return new Ranking(ordered(best.values()), groups);
  }

  private boolean isSteady(Ranking.Group group) {
    return index.isSteady(group.tests().get(0));
  }

  private Ranking.Group rankGroup(Inquiry inquiry) {
    Map<Integer, Map<Clue, Double>> clues = inquiry.clues().sites();
    double total = clues.values().stream().mapToDouble(this::odds).sum();
    List<Suspect> items = new ArrayList<>();
    clues.forEach((site, found) -> items.add(suspect(inquiry, site, found, odds(found) / total)));
    return new Ranking.Group(inquiry.tests(), ordered(items));
  }

  private double odds(Map<Clue, Double> clues) {
    double sum = 0;
    for (Clue clue : clues.keySet()) {
      sum += contribution(clue, clues);
    }
    // Rounded, so that the order of additions cannot split a tie.
    return Math.exp(Math.rint(sum * 1e9) / 1e9);
  }

  private double contribution(Clue clue, Map<Clue, Double> clues) {
    return weights.getOrDefault(clue, clue.weight()) * clues.getOrDefault(clue, 0.0);
  }

  private Suspect suspect(Inquiry inquiry, int site, Map<Clue, Double> clues, double score) {
    List<Repair> repairs = inquiry.repairs(site);
    Standing standing = standings.computeIfAbsent(site, this::standing);
    // A change that fixes a test is what a reader can act on, so it is told first.
    Comparator<Clue> strongest =
        Comparator.<Clue, Boolean>comparing(clue -> clue != Clue.REPAIR)
            .thenComparingDouble(clue -> -contribution(clue, clues));
    return new Suspect(
        0,
        site,
        score,
        standing.scores,
        standing.complete,
        repairs.isEmpty() ? null : repairs.get(0).fixer().id(),
        standing.negationFixes,
        standing.twins,
        clues.containsKey(Clue.WP_SUSPECT),
        inquiry.reasons(site).entrySet().stream()
            .sorted(Map.Entry.comparingByKey(strongest))
            .map(Map.Entry::getValue)
            .toList());
  }

  private Standing standing(int site) {
    List<Integer> negationFixes = Negations.fixedAt(index, site);
    return new Standing(
        techniques.scores(site),
        !index.site(site).has(Trait.UNTRIED)
            && index.programsAt(site).stream().allMatch(index.evidence()::isComplete),
        negationFixes,
        Negations.twins(index, site, negationFixes));
  }

  private static List<Suspect> ordered(Collection<Suspect> unordered) {
    Suspect[] items = unordered.toArray(Suspect[]::new);
    Arrays.sort(
        items, Comparator.comparingDouble(Suspect::score).reversed().thenComparing(Suspect::site));
    int rank = items.length;
    for (int at = items.length - 1; at >= 0; at--) {
      if (at + 1 < items.length && items[at].score() > items[at + 1].score()) {
        rank = at + 1;
      }
      items[at] = items[at].withRank(rank);
    }
    return List.of(items);
  }
}
