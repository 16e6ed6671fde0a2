package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import io.github.pitestfl.instrument.Classes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The project's public static methods from text to text: escaping, quoting, normalizing. */
final class Utilities {
  private static final String TEXT_TO_TEXT = "(Ljava/lang/String;)Ljava/lang/String;";
  private static final int MOST = 3;

  /** A word of so many names says nothing about what belongs together. */
  private static final int COMMON = 4;

  private final Classes classes;
  private final Map<String, List<MethodInsnNode>> byClass = new HashMap<>();
  private @Nullable Map<String, List<MethodInsnNode>> byWord;

  Utilities(Classes classes) {
    this.classes = classes;
  }

  /** Those of other classes that have a rare word of the class's name in their own. */
  List<MethodInsnNode> namedLike(String className) {
    return byClass.computeIfAbsent(
        className,
        name ->
            Scope.words(name.replaceFirst(".*[/$]", "")).stream()
                .sorted()
                .map(word -> byWord().getOrDefault(word, List.of()))
                .filter(calls -> calls.size() <= COMMON)
                .flatMap(List::stream)
                .filter(call -> !call.owner.equals(name))
                .distinct()
                .limit(MOST)
                .toList());
  }

  private Map<String, List<MethodInsnNode>> byWord() {
    if (byWord == null) {
      byWord = new HashMap<>();
      for (String name : new TreeSet<>(classes.codeNames())) {
        if (name.matches(".*(Utils?|Helper|Strings|Escaper?s?)")) {
          add(classes.outline(name).orElseThrow(), byWord);
        }
      }
    }
    return byWord;
  }

  private static void add(ClassNode type, Map<String, List<MethodInsnNode>> into) {
    for (MethodNode method :
        Scope.is(type.access, ACC_PUBLIC) ? type.methods : List.<MethodNode>of()) {
      if (method.desc.equals(TEXT_TO_TEXT)
          && Scope.is(method.access, ACC_PUBLIC)
          && Scope.is(method.access, ACC_STATIC)) {
        MethodInsnNode call =
            new MethodInsnNode(
                INVOKESTATIC,
                type.name,
                method.name,
                method.desc,
                Scope.is(type.access, ACC_INTERFACE));
        Scope.words(method.name)
            .forEach(word -> into.computeIfAbsent(word, unused -> new ArrayList<>()).add(call));
      }
    }
  }
}
