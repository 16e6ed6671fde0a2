package io.github.pitestfl.patch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Layout;
import io.github.pitestfl.mutate.Mutation;
import io.github.pitestfl.mutate.Schemata;
import io.github.pitestfl.source.Sources;
import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.MethodNode;

/** One mutant that the JVM refuses takes every other mutant of its class with it. */
class WovenClassesTest {
  private static final int CLASSES = 40;

  @Test
  void everyMutationOfOurOwnLargeClassesPassesTheVerifier() {
    List<Path> classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();
    Sources sources = new Sources(Path.of(""), List.of(Path.of("src/main/java")), UTF_8);
    try (Classes classes = new Classes(List.of(Path.of("target/classes")), List.of(), classPath)) {
      // All in one loader, or they would not be in each other's packages.
      Map<String, byte[]> all = new HashMap<>();
      classes.codeNames().forEach(name -> all.put(name, classes.bytes(name).orElseThrow()));
      Map<String, byte[]> woven = new TreeMap<>();
      List<String> largest =
          classes.codeNames().stream()
              .sorted(Comparator.comparingInt(name -> -requireNonNull(all.get(name)).length))
              .limit(CLASSES)
              .toList();
      for (String name : largest) {
        Map<Integer, Mutation> mutations =
            Subject.mutations(classes, sources, Subject.symptoms(escapes(classes, name)), name);
        woven.putAll(Schemata.weave(classes, mutations).classes());
      }
      assertThat(woven).hasSize(CLASSES);
      all.putAll(woven);
      ClassLoader loader = Subject.loader(all);
      assertSoftly(
          softly -> {
            for (String name : woven.keySet()) {
              // Reflection links a class, and linking verifies it.
              softly
                  .assertThatCode(
                      () -> loader.loadClass(name.replace('/', '.')).getDeclaredMethods())
                  .as(name)
                  .doesNotThrowAnyException();
            }
          });
    }
  }

  /** An exception on every line. */
  private static Map<String, String> escapes(Classes classes, String name) {
    Map<String, String> escapes = new HashMap<>();
    for (MethodNode method : classes.tree(name).methods) {
      Layout layout = new Layout(method);
      layout
          .starts()
          .forEach(at -> escapes.put(name + ":" + layout.line(at), "java/lang/RuntimeException"));
    }
    return escapes;
  }
}
