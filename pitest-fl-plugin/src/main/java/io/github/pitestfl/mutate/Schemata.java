package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ACC_INTERFACE;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Layout;
import io.github.pitestfl.instrument.Probes;
import io.github.pitestfl.probe.Switch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Classes that hold many mutants, each behind a test of {@link Switch#active}. Changing the mutant
 * then costs one assignment.
 *
 * @param classes by internal name
 * @param leftOut the mutants that did not fit under the JVM's limits on size
 */
public record Schemata(Map<String, byte[]> classes, Set<Integer> leftOut) {
  static final String SWITCH = Type.getInternalName(Switch.class);

  /**
   * @param mutations by the number that activates each, the most wanted first
   */
  public static Schemata weave(Classes project, Map<Integer, Mutation> mutations) {
    Map<String, Map<Integer, Mutation>> byClass = new HashMap<>();
    mutations.forEach(
        (id, each) ->
            each.parts()
                .forEach(
                    part ->
                        byClass
                            .computeIfAbsent(part.className(), name -> new LinkedHashMap<>())
                            .put(id, each)));
    Schemata woven = new Schemata(new HashMap<>(), new LinkedHashSet<>());
    byClass.forEach((name, ofClass) -> woven.add(project, name, ofClass));
    return woven;
  }

  private void add(Classes project, String className, Map<Integer, Mutation> mutations) {
    while (!mutations.isEmpty()) {
      try {
        classes.put(className, weaveClass(project, className, mutations));
        return;
      } catch (MethodTooLargeException e) {
        String method = e.getMethodName() + e.getDescriptor();
        halve(mutations, each -> each.parts().anyMatch(part -> part.method().equals(method)));
      } catch (ClassTooLargeException e) {
        halve(mutations, each -> true);
      }
    }
  }

  private void halve(Map<Integer, Mutation> mutations, Predicate<Mutation> culprit) {
    List<Integer> ids =
        mutations.entrySet().stream()
            .filter(each -> culprit.test(each.getValue()))
            .map(Map.Entry::getKey)
            .toList();
    List<Integer> dropped =
        ids.isEmpty() ? List.copyOf(mutations.keySet()) : ids.subList(ids.size() / 2, ids.size());
    leftOut.addAll(dropped);
    dropped.forEach(mutations::remove);
  }

  private static byte[] weaveClass(
      Classes project, String className, Map<Integer, Mutation> mutations) {
    Map<String, Map<Integer, List<Splice>>> byMethod = new HashMap<>();
    mutations.forEach(
        (id, each) ->
            each.parts()
                .filter(part -> part.className().equals(className))
                .forEach(
                    part ->
                        byMethod
                            .computeIfAbsent(part.method(), name -> new TreeMap<>())
                            .computeIfAbsent(id, unused -> new ArrayList<>())
                            .addAll(part.splices())));
    ClassNode node = project.copy(className);
    for (MethodNode method : node.methods) {
      Layout layout = new Layout(method);
      new MethodWeaver(method, layout)
          .weave(byMethod.getOrDefault(method.name + method.desc, Map.of()));
      // A method that is only just under the limit must stay as it is.
      if (layout.size() < MethodWeaver.HUGE || byMethod.containsKey(method.name + method.desc)) {
        Probes.addSteps(node, method, layout);
      }
    }
    ClassWriter writer =
        new ClassWriter(ClassWriter.COMPUTE_FRAMES) {
          @Override
          protected String getCommonSuperClass(String one, String other) {
            return project.lineage(one).stream()
                .filter(
                    type ->
                        !Scope.is(type.access, ACC_INTERFACE)
                            && project.isSubtype(other, type.name))
                .map(type -> type.name)
                .findFirst()
                .orElse("java/lang/Object");
          }
        };
    node.accept(writer);
    return writer.toByteArray();
  }
}
