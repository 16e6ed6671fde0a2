package io.github.pitestfl.config;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What the project's bytecode says about configuration. A method is named {@code a.B#name}. */
final class ProjectClasses {
  private static final Set<String> STORING_CALLS =
      Set.of(
          "put",
          "putAll",
          "putIfAbsent",
          "computeIfAbsent",
          "compute",
          "add",
          "set",
          "compareAndSet",
          "updateAndGet");

  private final List<List<String>> enums = new ArrayList<>();
  private final Set<String> texts = new HashSet<>();
  private final Map<String, Set<String>> fieldsFilledBy = new HashMap<>();
  private final Map<String, Set<String>> readersOfField = new HashMap<>();

  private final Map<String, Set<String>> fieldsByName = new HashMap<>();

  ProjectClasses(List<ClassNode> classes) {
    Set<String> singletons =
        classes.stream()
            .flatMap(type -> type.fields.stream())
            .filter(field -> (field.access & ACC_STATIC) != 0)
            .map(field -> field.desc)
            .collect(Collectors.toSet());
    for (ClassNode type : classes) {
      if ((type.access & ACC_ENUM) != 0) {
        enums.add(
            type.fields.stream()
                .filter(field -> (field.access & ACC_ENUM) != 0)
                .map(field -> field.name)
                .toList());
      }
      // An annotated class may be a bean, which lives as long as its context.
      boolean outlivesTests =
          singletons.contains("L" + type.name + ";") || type.visibleAnnotations != null;
      for (FieldNode field : type.fields) {
        List<String> injected = placeholdersIn(field.visibleAnnotations).toList();
        texts.addAll(injected);
        if (type.visibleAnnotations != null) {
          for (String name : injected.isEmpty() ? List.of(field.name) : injected) {
            fieldsByName
                .computeIfAbsent(Spelling.relaxed(name), any -> new HashSet<>())
                .add(type.name + "." + field.name);
          }
        }
      }
      for (MethodNode method : type.methods) {
        placeholdersIn(method.visibleAnnotations).forEach(texts::add);
        Stream.ofNullable(method.visibleParameterAnnotations)
            .flatMap(Stream::of)
            .flatMap(ProjectClasses::placeholdersIn)
            .forEach(texts::add);
        scan(
            Type.getObjectType(type.name).getClassName() + "#" + method.name,
            method,
            outlivesTests);
      }
    }
  }

  List<List<String>> enums() {
    return enums;
  }

  /** Whether the code asks for this key in so many words, as a string or in a placeholder. */
  boolean names(String key) {
    return texts.contains(key);
  }

  /** The methods that use what this one has stored for later: none, unless it fills a cache. */
  Stream<String> usersOfCacheFilledBy(String method) {
    return fieldsFilledBy.getOrDefault(method, Set.of()).stream()
        .flatMap(field -> readersOfField.getOrDefault(field, Set.of()).stream());
  }

  /** The methods that read a bean's field into which the key is injected, or which has its name. */
  Stream<String> readersOfFieldFor(String key) {
    return Stream.of(key, key.substring(key.lastIndexOf('.') + 1))
        .flatMap(name -> fieldsByName.getOrDefault(Spelling.relaxed(name), Set.of()).stream())
        .flatMap(field -> readersOfField.getOrDefault(field, Set.of()).stream());
  }

  private void scan(String name, MethodNode method, boolean outlivesTests) {
    Set<String> filled = new HashSet<>();
    Set<String> containers = new HashSet<>();
    boolean stores = false;
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LdcInsnNode constant && constant.cst instanceof String text) {
        texts.add(text);
      } else if (instruction instanceof MethodInsnNode call) {
        stores |=
            STORING_CALLS.contains(call.name)
                && (call.owner.startsWith("java/util/")
                    || call.owner.equals("java/lang/ThreadLocal"));
      } else if (instruction instanceof FieldInsnNode access) {
        String field = access.owner + "." + access.name;
        int opcode = access.getOpcode();
        if (opcode == GETSTATIC || opcode == GETFIELD) {
          readersOfField.computeIfAbsent(field, any -> new HashSet<>()).add(name);
          if ((opcode == GETSTATIC || outlivesTests)
              && access.desc.matches("Ljava/.*(Map|List|Set|AtomicReference|ThreadLocal);")) {
            containers.add(field);
          }
        } else if (opcode == PUTSTATIC
            || (opcode == PUTFIELD && outlivesTests && !method.name.equals("<init>"))) {
          filled.add(field);
        }
      }
    }
    // The core already counts a static initializer for the tests that depend on it.
    if (!method.name.equals("<clinit>")) {
      filled.addAll(stores ? containers : Set.of());
      fieldsFilledBy.computeIfAbsent(name, any -> new HashSet<>()).addAll(filled);
    }
  }

  private static Stream<String> placeholdersIn(@Nullable List<AnnotationNode> annotations) {
    return Stream.ofNullable(annotations)
        .flatMap(List::stream)
        .map(annotation -> annotation.values)
        .filter(Objects::nonNull)
        .flatMap(List::stream)
        .flatMap(value -> Safety.placeholdersIn(value.toString()));
  }
}
