package io.github.pitestfl.config;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Patch;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.Trait;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The keys of one run: as sites, as experiments, and in the end as patches. */
public final class Keys {
  private final Configuration configuration;
  private final Reads reads;
  private final KeyMutants mutators;
  private final Dependents dependents;
  private final ProjectClasses classes;
  private final BitSet failing = new BitSet();
  private final List<Key> keys = new ArrayList<>();

  private final Map<Edit, Map<Key, KeyMutant>> tried = new HashMap<>();

  /**
   * An edited copy of a file, for the workers to open in its place.
   *
   * @param overlay the path of the copy, by that of the original
   * @param keptByLibrary whether a library opens the file, and so must be loaded again
   */
  public record Experiment(Edit edit, Map<String, String> overlay, boolean keptByLibrary) {}

  Keys(
      Configuration configuration,
      Reads reads,
      KeyMutants mutators,
      Dependents dependents,
      ProjectClasses classes) {
    this.configuration = configuration;
    this.reads = reads;
    this.mutators = mutators;
    this.dependents = dependents;
    this.classes = classes;
    dependents.failures().keySet().forEach(failing::set);
    keys.addAll(reads.definedKeys(failing));
    keys.addAll(new UndefinedKeys(reads).askedBy(failing));
    keys.sort(
        Comparator.<Key, String>comparing(key -> key.file().source().toString())
            .thenComparingInt(Key::line));
  }

  public int size() {
    return keys.size();
  }

  public List<Site> sites() {
    return keys.stream()
        .map(
            key ->
                new Site(
                    Site.Kind.KEY,
                    configuration.nameOf(key.file()),
                    key.line(),
                    null,
                    null,
                    key.name(),
                    key.tests().stream().boxed().toList(),
                    traits(key)))
        .toList();
  }

  /** Made on demand, since most keys of a large file are never worth a run. */
  public List<Experiment> experiments(int nthSite) {
    Key key = keys.get(nthSite);
    List<Experiment> experiments = new ArrayList<>();
    for (KeyMutant mutant : mutators.of(key, failuresOf(key))) {
      tried.computeIfAbsent(mutant.edit(), any -> new HashMap<>()).put(key, mutant);
      String copy =
          configuration
              .write(mutant.openedText().orElseThrow(), key.file().asOpened().charset())
              .toString();
      experiments.add(
          new Experiment(
              mutant.edit(),
              Map.of(key.file().opened().toString(), copy),
              reads.isOpenedByLibrary(key.file())));
    }
    return experiments;
  }

  /**
   * The edit that the tests ran on is the very one that a patch makes, so it needs no further run.
   *
   * @param repairs indexes of mutants, the best first; each key gets the patch of its best
   * @param firstSite the index in the evidence of the first of {@link #sites()}
   */
  public List<Patch> patches(Evidence evidence, List<Integer> repairs, int firstSite) {
    List<Patch> patches = new ArrayList<>();
    BitSet patched = new BitSet();
    for (int id : repairs) {
      Mutant mutant = evidence.mutants().get(id);
      if (evidence.sites().get(mutant.site()).kind() == Site.Kind.KEY
          && !patched.get(mutant.site())
          && isProven(evidence, mutant)) {
        Optional<Patch> patch = patch(evidence, id, keys.get(mutant.site() - firstSite));
        patch.ifPresent(patches::add);
        patched.set(mutant.site(), patch.isPresent());
      }
    }
    return patches;
  }

  /** About the files that failing tests open and we cannot read. */
  public List<String> notes() {
    return reads.opened().stream()
        .filter(
            file -> file.asOpened().problem() != null && reads.opening(file).intersects(failing))
        .map(
            file ->
                "A failing test opens "
                    + configuration.nameOf(file)
                    + ", which is malformed ("
                    + file.asOpened().problem()
                    + "), so its keys are not ranked.")
        .toList();
  }

  private static boolean isProven(Evidence evidence, Mutant mutant) {
    return mutant.confirmed()
        && mutant.tests(Change.BROKE).isEmpty()
        && mutant.tests(Change.ABORTED).isEmpty()
        && passing(evidence, mutant.unchanged())
            == passing(evidence, evidence.testsReaching(mutant));
  }

  private static int passing(Evidence evidence, List<Integer> tests) {
    return (int)
        tests.stream().filter(test -> !evidence.tests().get(test).verdict().isFailure()).count();
  }

  private Optional<Patch> patch(Evidence evidence, int id, Key key) {
    Mutant mutant = evidence.mutants().get(id);
    String file = configuration.nameOf(key.file());
    String path = configuration.sources().repositoryPath(file);
    return Optional.ofNullable(tried.getOrDefault(mutant.edit(), Map.of()).get(key))
        .flatMap(KeyMutant::sourceText)
        .flatMap(text -> KeyPatch.of(key.file().asWritten(), text, path, configuration.secrets()))
        .map(
            it ->
                new Patch(
                    id,
                    file,
                    it.diff(),
                    it.hunk().start() + 1,
                    it.hunk().end(),
                    it.hunk().replacement(),
                    mutant.tests(Change.FIXED),
                    passing(evidence, mutant.unchanged())));
  }

  private Set<Trait> traits(Key key) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    if (!key.defined()) {
      traits.add(Trait.UNDEFINED);
    }
    if (mutators.isGuarded(key)) {
      traits.add(Trait.GUARDED);
    }
    if (failingReaders(key).anyMatch(test -> showsIn(test, key))) {
      traits.add(Trait.IN_FAILURE);
    }
    if (failingReaders(key).anyMatch(test -> usesField(test, key))) {
      traits.add(Trait.IN_USED_FIELD);
    }
    return traits;
  }

  /**
   * Those that point at the key, if any do: a whole Spring context's tests count as its readers.
   */
  private List<Failure> failuresOf(Key key) {
    int[] pointing =
        failingReaders(key).filter(test -> showsIn(test, key) || usesField(test, key)).toArray();
    return (pointing.length > 0 ? IntStream.of(pointing) : failingReaders(key))
        .mapToObj(this::failure)
        .toList();
  }

  private IntStream failingReaders(Key key) {
    return failing.stream().filter(key.tests()::get);
  }

  private boolean showsIn(int test, Key key) {
    Entry entry = key.entry();
    return ExpectedValues.shows(
        failure(test), key.defined() && entry != null ? entry.value() : key.name());
  }

  private boolean usesField(int test, Key key) {
    return classes
        .readersOfFieldFor(key.name())
        .anyMatch(method -> dependents.executing().apply(method).get(test));
  }

  private Failure failure(int test) {
    return Objects.requireNonNull(dependents.failures().get(test));
  }
}
