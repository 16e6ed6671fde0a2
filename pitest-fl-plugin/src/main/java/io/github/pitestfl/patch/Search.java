package io.github.pitestfl.patch;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.ast.CompilationUnit;
import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.observe.Baseline;
import io.github.pitestfl.rank.Ranker;
import io.github.pitestfl.rank.Suspect;
import io.github.pitestfl.source.Hunk;
import io.github.pitestfl.source.Sources;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Tries the edits of one suspect's fixing mutants, best first, until one passes. */
record Search(
    Evidence evidence,
    Sources sources,
    Recompiler compiler,
    Retest retest,
    UnaryOperator<String> mask) {
  private static final int MOST_MUTANTS = 4;
  private static final int MOST_DRAFTS = 4;

  /**
   * @param group the failing tests that the patch must fix
   */
  Optional<Patch> at(Suspect suspect, List<Integer> group) throws NoPatch {
    Site site = evidence.sites().get(suspect.site());
    List<Integer> fixers = cleanFixers(suspect, group);
    if (fixers.stream().noneMatch(id -> evidence.mutants().get(id).confirmed())) {
      return Optional.empty();
    }
    Optional<CompilationUnit> file = sources.parse(site.file());
    if (file.isEmpty()) {
      throw new NoPatch("its source is missing, or is not Java that the parser knows");
    }
    Classes classes = retest.observation().program().classes();
    String className = requireNonNull(site.className()).replace('.', '/');
    Drafter drafter =
        new Drafter(sources.text(site.file()).orElseThrow(), file.get(), classes, className);
    for (int id : fixers.subList(0, Math.min(fixers.size(), MOST_MUTANTS))) {
      Mutant mutant = evidence.mutants().get(id);
      List<Draft> drafts = drafter.drafts(mutant.edit(), site.line(), occurrence(mutant));
      for (Draft draft : drafts.subList(0, Math.min(drafts.size(), MOST_DRAFTS))) {
        Optional<String> diff = draft.diff(sources.repositoryPath(site.file()), mask);
        Optional<Map<String, byte[]>> compiled =
            diff.isEmpty()
                ? Optional.empty()
                : compiler.compile(classes.tree(className), draft, retest.deadline());
        if (compiled.isPresent() && canBeTested(mutant, compiled.get().keySet())) {
          Set<Integer> passing = covering(mutant, draft, compiled.get().keySet());
          List<Integer> fixes = mutant.tests(Change.FIXED);
          if (retest.passes(compiled.get(), fixes, passing)) {
            Hunk hunk = draft.hunk();
            return Optional.of(
                new Patch(
                    id,
                    site.file(),
                    diff.orElseThrow(),
                    hunk.start() + 1,
                    hunk.end(),
                    hunk.replacement(),
                    fixes,
                    passing.size()));
          }
        }
      }
    }
    return Optional.empty();
  }

  private List<Integer> cleanFixers(Suspect suspect, List<Integer> group) {
    List<Integer> steady =
        group.stream().filter(test -> evidence.tests().get(test).isSteady()).toList();
    return Ranker.repairs(evidence, List.of(suspect)).stream()
        .filter(id -> evidence.mutants().get(id).tests(Change.BROKE).isEmpty())
        .filter(id -> evidence.mutants().get(id).tests(Change.FIXED).containsAll(steady))
        .toList();
  }

  /**
   * Classes that are not compiled again keep the old value of a constant, so only the mutant can
   * show what their tests make of the new one.
   */
  private boolean canBeTested(Mutant mutant, Set<String> compiled) {
    Program program = retest.observation().program();
    return evidence.isComplete(mutant)
        || retest.observation().lines().constantAt(mutant.site()).stream()
            .flatMap(constant -> constant.uses().stream())
            .allMatch(use -> compiled.contains(program.block(use.block()).className()));
  }

  /** How many earlier instructions of the line took the same edit. */
  private int occurrence(Mutant mutant) {
    return (int)
        evidence.mutants().stream()
            .filter(other -> other.site() == mutant.site() && other.edit().equals(mutant.edit()))
            .filter(other -> other.instruction() < mutant.instruction())
            .count();
  }

  /**
   * The passing tests that run a changed line, which can be more than those that reach the mutant.
   *
   * @param classNames those of the edited file
   */
  private Set<Integer> covering(Mutant mutant, Draft draft, Set<String> classNames) {
    Site site = evidence.sites().get(mutant.site());
    Set<Integer> tests = new TreeSet<>(site.tests());
    tests.addAll(evidence.testsReaching(mutant));
    Program program = retest.observation().program();
    Baseline baseline = retest.observation().baseline();
    BitSet changed = new BitSet();
    baseline
        .blocks()
        .filter(block -> classNames.contains(program.block(block).className()))
        .filter(block -> draft.mayAffect(program.block(block).line()))
        .forEach(changed::set);
    Map<Baseline.Path, Boolean> runsChange = new HashMap<>();
    IntStream.range(0, baseline.tests().size())
        .filter(
            test ->
                runsChange.computeIfAbsent(
                    baseline.test(test).path(), path -> path.blocks().anyMatch(changed::get)))
        .forEach(tests::add);
    tests.removeIf(test -> baseline.test(test).verdict() != Verdict.PASSED);
    return tests;
  }
}
