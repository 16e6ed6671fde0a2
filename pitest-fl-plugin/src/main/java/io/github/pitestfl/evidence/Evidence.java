package io.github.pitestfl.evidence;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * The kill matrix and everything else that rankings are computed from; {@code evidence.json} is
 * this value. Sites, tests and mutants refer to each other by their index in these lists.
 *
 * @param sites every line that an explained failing test executed, and the configuration keys
 * @param reach ascending lists of test indexes; mutants that the same tests reach share one
 * @param traces one for each failing test that the run explains
 * @param notes plain sentences for the user about what limited this run
 */
public record Evidence(
    int formatVersion,
    Run run,
    List<Site> sites,
    List<TestCase> tests,
    List<List<Integer>> reach,
    List<Mutant> mutants,
    List<Trace> traces,
    List<Precondition> preconditions,
    List<Patch> patches,
    List<String> notes) {

  public static final int FORMAT_VERSION = 1;

  /** The failing tests that the ranking is about. */
  public List<Integer> explainedTests() {
    return traces.stream().map(Trace::test).toList();
  }

  /** The tests that execute the mutated code; the others cannot be affected by it. */
  public List<Integer> testsReaching(Mutant mutant) {
    return reach.get(mutant.reach());
  }

  /** Whether every test that reaches the mutant was run on it. */
  public boolean isComplete(Mutant mutant) {
    return mutant.testsRun() == testsReaching(mutant).size();
  }

  public int siteOf(Patch patch) {
    return mutants.get(patch.mutant()).site();
  }

  public Evidence withMutants(List<Mutant> value) {
    return new Evidence(
        formatVersion, run, sites, tests, reach, value, traces, preconditions, patches, notes);
  }

  public Evidence withPreconditions(List<Precondition> value) {
    return new Evidence(
        formatVersion, run, sites, tests, reach, mutants, traces, value, patches, notes);
  }

  public Evidence withPatches(List<Patch> value) {
    return new Evidence(
        formatVersion, run, sites, tests, reach, mutants, traces, preconditions, value, notes);
  }

  public Evidence withRun(Run value, List<String> newNotes) {
    return new Evidence(
        formatVersion,
        value,
        sites,
        tests,
        reach,
        mutants,
        traces,
        preconditions,
        patches,
        newNotes);
  }

  public Evidence plusNotes(Collection<String> more) {
    return withRun(run, Stream.concat(notes.stream(), more.stream()).toList());
  }
}
