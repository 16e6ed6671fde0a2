package io.github.pitestfl.patch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Probes;
import io.github.pitestfl.mutate.Mutation;
import io.github.pitestfl.mutate.Schemata;
import io.github.pitestfl.probe.Budget;
import io.github.pitestfl.probe.Switch;
import io.github.pitestfl.source.Sources;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * A mutator describes its change twice, as bytecode and as an edit. For every mutation of the
 * sample classes, the two must behave alike.
 */
class MutantsAndEditsTest {
  private static final Path SAMPLES = Path.of("src/test/resources/io/github/pitestfl/patch");
  private static final int[] NUMBERS = {-1, 0, 2, 3, 40, Integer.MAX_VALUE};
  private static final @Nullable String[] STRINGS = {null, "", " aAba "};
  private static final long MOST_STEPS = 200;
  private static final List<Comparison> COMPARISONS = new ArrayList<>();

  private enum Finding {
    ALIKE,
    DIFFERENT,
    /** As for a change of the compiler's own code, or of the assignment to a final field. */
    NO_SOURCE_FORM
  }

  private record Comparison(Mutation mutation, Finding finding, boolean changesBehaviour) {
    @Override
    public String toString() {
      return mutation.className() + ":" + mutation.line() + " " + mutation.edit();
    }
  }

  @BeforeAll
  static void compareAll(@TempDir Path folder) throws Exception {
    try (MemoryCompiler compiler = MemoryCompiler.open(List.of()).orElseThrow();
        Stream<Path> samples = Files.list(SAMPLES)) {
      for (Path sample : samples.sorted().toList()) {
        compare(compiler, sample.getFileName().toString().replace(".java", ""), folder);
      }
    } finally {
      Switch.activate(Switch.NONE, false);
      Budget.start(Long.MAX_VALUE);
    }
  }

  @TestFactory
  Stream<DynamicTest> eachOperatorsEditsBehaveAsItsMutants() {
    return COMPARISONS.stream()
        .collect(Collectors.groupingBy(each -> each.mutation.edit().operator()))
        .entrySet()
        .stream()
        .map(
            operator ->
                DynamicTest.dynamicTest(
                    operator.getKey(),
                    () -> {
                      assertThat(having(operator.getValue(), Finding.DIFFERENT)).isEmpty();
                      assertThat(operator.getValue())
                          .anyMatch(each -> each.finding == Finding.ALIKE && each.changesBehaviour);
                    }));
  }

  @Test
  void nearlyEveryMutantHasASourceForm() {
    assertThat(having(COMPARISONS, Finding.NO_SOURCE_FORM))
        .hasSizeLessThan(COMPARISONS.size() / 20);
  }

  private static List<Comparison> having(List<Comparison> all, Finding finding) {
    return all.stream().filter(each -> each.finding == finding).toList();
  }

  private static void compare(MemoryCompiler compiler, String name, Path folder) throws Exception {
    Sources sources = new Sources(SAMPLES, List.of(Path.of("")), UTF_8);
    String text = sources.text(name + ".java").orElseThrow();
    Map<String, byte[]> original = compile(compiler, name, text).orElseThrow();
    Files.write(folder.resolve(name + ".class"), requireNonNull(original.get(name)));
    try (Classes classes = new Classes(List.of(folder), List.of(), List.of())) {
      Map<Integer, Mutation> mutations =
          Subject.mutations(classes, sources, Subject.symptoms(escapes(name, text)), name);
      Class<?> woven = Subject.loader(Schemata.weave(classes, mutations).classes()).loadClass(name);
      List<String> unmutated = behaviour(woven, Switch.NONE);
      assertThat(unmutated).isEqualTo(behaviour(original, name));
      Drafter drafter =
          new Drafter(text, sources.parse(name + ".java").orElseThrow(), classes, name);
      Map<String, Optional<List<String>>> byText = new HashMap<>();
      mutations.values().removeIf(mutation -> mutation.edit().target() == Edit.Target.EXECUTION);
      mutations.forEach(
          (id, mutation) -> {
            List<String> mutated = behaviour(woven, id);
            Finding finding = Finding.NO_SOURCE_FORM;
            for (Draft draft : drafter.drafts(mutation.edit(), mutation.line(), 0)) {
              Optional<List<String>> edited =
                  byText.computeIfAbsent(
                      draft.text(),
                      source -> compile(compiler, name, source).map(it -> behaviour(it, name)));
              if (edited.isPresent()) {
                finding = edited.get().equals(mutated) ? Finding.ALIKE : Finding.DIFFERENT;
              }
              if (finding == Finding.ALIKE) {
                break;
              }
            }
            COMPARISONS.add(new Comparison(mutation, finding, !mutated.equals(unmutated)));
          });
    }
  }

  private static Map<String, String> escapes(String name, String text) {
    List<String> lines = text.lines().toList();
    return IntStream.range(0, lines.size())
        .filter(line -> lines.get(line).endsWith("// throws"))
        .boxed()
        .collect(
            Collectors.toMap(
                line -> name + ":" + (line + 1), line -> "java/lang/RuntimeException"));
  }

  private static Optional<Map<String, byte[]>> compile(
      MemoryCompiler compiler, String name, String text) {
    MemoryCompiler.Result result = compiler.compile(name + ".java", text, List.of());
    return result.error() == null ? Optional.of(result.classes()) : Optional.empty();
  }

  private static List<String> behaviour(Map<String, byte[]> compiled, String name) {
    byte[] counting = Probes.withSteps(requireNonNull(compiled.get(name)));
    try {
      return behaviour(Subject.loader(Map.of(name, counting)).loadClass(name), Switch.NONE);
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }

  private static List<String> behaviour(Class<?> type, int mutant) {
    Switch.activate(mutant, true);
    List<String> results = new ArrayList<>();
    for (int a : NUMBERS) {
      for (int b : NUMBERS) {
        for (String s : STRINGS) {
          Budget.start(MOST_STEPS);
          results.add(run(type, a, b, s));
        }
      }
    }
    return results;
  }

  /** The result and the object's fields, or else the kind of exception. */
  private static String run(Class<?> type, int a, int b, @Nullable String s) {
    try {
      Object subject = type.getConstructor().newInstance();
      StringBuilder result = new StringBuilder();
      result.append(
          type.getMethod("run", int.class, int.class, String.class).invoke(subject, a, b, s));
      for (Field field : type.getDeclaredFields()) {
        field.setAccessible(true);
        // A constant's own value may be what an edit changes.
        result
            .append(" ")
            .append(Modifier.isStatic(field.getModifiers()) ? "" : field.get(subject));
      }
      return result.toString();
    } catch (InvocationTargetException thrown) {
      return thrown.getTargetException().getClass().getName();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
