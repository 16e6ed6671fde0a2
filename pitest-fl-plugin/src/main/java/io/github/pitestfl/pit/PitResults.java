package io.github.pitestfl.pit;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.evidence.Change;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Verdict;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.ClassMutationResults;
import org.pitest.mutationtest.DetectionStatus;
import org.pitest.mutationtest.MutationResult;
import org.pitest.mutationtest.MutationResultInterceptor;
import org.pitest.mutationtest.MutationStatusTestPair;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;

/** Feeds our mutants to PIT's reports. Only a passing test can kill one. */
public final class PitResults implements MutationResultInterceptor {
  private static final String CONFIGURATION = "configuration.Keys";

  @Override
  public Collection<ClassMutationResults> modify(Collection<ClassMutationResults> results) {
    return results;
  }

  @Override
  public Collection<ClassMutationResults> remaining() {
    Handover red = Handover.RED.get();
    Handover.RED.remove();
    if (red == null) {
      return List.of();
    }
    Evidence evidence = red.localization().evidence();
    Map<MutationIdentifier, Integer> variants = new HashMap<>();
    return listed(evidence)
        .map(mutant -> result(evidence, mutant, red.localization().mask(), variants))
        .collect(
            Collectors.groupingBy(
                result -> result.getDetails().getClassName(), TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(ClassMutationResults::new)
        .toList();
  }

  /** Never empty, since PIT takes that for a mistake. */
  static List<String> classNames(Evidence evidence) {
    return Stream.concat(
            Stream.of(CONFIGURATION),
            listed(evidence).map(mutant -> className(evidence.sites().get(mutant.site()))))
        .distinct()
        .toList();
  }

  private static Stream<Mutant> listed(Evidence evidence) {
    return evidence.mutants().stream().filter(mutant -> mutant.edit().isProgram());
  }

  private static String className(Site site) {
    // PIT shows one source file for each class.
    return requireNonNullElse(
        site.className(), CONFIGURATION + "_" + site.file().replaceAll("\\W", "_"));
  }

  private static MutationResult result(
      Evidence evidence,
      Mutant mutant,
      UnaryOperator<String> mask,
      Map<MutationIdentifier, Integer> variants) {
    Site site = evidence.sites().get(mutant.site());
    String method = site.method();
    int open = method == null ? 0 : method.indexOf('(');
    ClassName owner = ClassName.fromString(className(site));
    Location location =
        method == null
            ? Location.location(owner, String.valueOf(site.key()), "()V")
            : Location.location(owner, method.substring(0, open), method.substring(open));
    int fixed = mutant.tests(Change.FIXED).size();
    String description =
        mutant.edit().description() + (fixed == 0 ? "" : " (fixes " + fixed + " failing)");
    // PIT allows one mutant for each mutator and instruction, so further ones are numbered.
    String mutator = "fl." + mutant.edit().operator();
    int variant =
        variants.merge(
            new MutationIdentifier(location, mutant.instruction(), mutator), 1, Integer::sum);
    MutationDetails details =
        new MutationDetails(
            new MutationIdentifier(
                location, mutant.instruction(), variant == 1 ? mutator : mutator + "-" + variant),
            site.file().substring(site.file().lastIndexOf('/') + 1),
            mask.apply(description),
            site.line(),
            0);
    List<String> killing = ids(evidence, mutant.tests(Change.BROKE));
    List<String> succeeding = ids(evidence, mutant.unchanged());
    return new MutationResult(
        details,
        new MutationStatusTestPair(
            mutant.testsRun(),
            status(evidence, mutant, killing, succeeding),
            killing,
            succeeding,
            List.of()));
  }

  private static DetectionStatus status(
      Evidence evidence, Mutant mutant, List<String> killing, List<String> succeeding) {
    if (!killing.isEmpty()) {
      return DetectionStatus.KILLED;
    }
    if (!evidence.isComplete(mutant)) {
      return DetectionStatus.NOT_STARTED;
    }
    return succeeding.isEmpty() ? DetectionStatus.NO_COVERAGE : DetectionStatus.SURVIVED;
  }

  private static List<String> ids(Evidence evidence, List<Integer> tests) {
    return tests.stream()
        .map(evidence.tests()::get)
        .filter(test -> test.verdict() == Verdict.PASSED)
        .map(TestCase::id)
        .toList();
  }
}
