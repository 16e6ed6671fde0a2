package io.github.pitestfl.bench.speed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Set;
import org.pitest.bytecode.analysis.ClassTree;
import org.pitest.mutationtest.build.InterceptorParameters;
import org.pitest.mutationtest.build.InterceptorType;
import org.pitest.mutationtest.build.MutationInterceptor;
import org.pitest.mutationtest.build.MutationInterceptorFactory;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.plugin.Feature;

/**
 * Makes stock PIT drop every mutant that is not in a list. It runs inside PIT, from the jar that
 * {@link MatchedMutants} writes, so it uses no other class of ours.
 */
public final class ListedMutants implements MutationInterceptorFactory, MutationInterceptor {
  static final String LIST = "listed-mutants.txt";

  /**
   * A line of the list: class, method with descriptor, instruction and the mutator's simple name.
   */
  static final String LINE = "%s %s %s %s";

  private final Set<String> listed;

  public ListedMutants() {
    try (InputStream list = requireNonNull(ListedMutants.class.getResourceAsStream("/" + LIST))) {
      listed = new String(list.readAllBytes(), UTF_8).lines().collect(toSet());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Collection<MutationDetails> intercept(
      Collection<MutationDetails> mutants, Mutater unused) {
    return mutants.stream().filter(mutant -> listed.contains(line(mutant))).toList();
  }

  private static String line(MutationDetails mutant) {
    return LINE.formatted(
        mutant.getClassName().asJavaName(),
        mutant.getMethod() + mutant.getId().getLocation().getMethodDesc(),
        mutant.getFirstIndex(),
        mutant.getMutator().substring(mutant.getMutator().lastIndexOf('.') + 1));
  }

  @Override
  public MutationInterceptor createInterceptor(InterceptorParameters parameters) {
    return this;
  }

  @Override
  public Feature provides() {
    return Feature.named("listed").withOnByDefault(true).withDescription(description());
  }

  @Override
  public String description() {
    return "Keeps only the listed mutants";
  }

  @Override
  public InterceptorType type() {
    return InterceptorType.FILTER;
  }

  @Override
  public void begin(ClassTree type) {}

  @Override
  public void end() {}
}
