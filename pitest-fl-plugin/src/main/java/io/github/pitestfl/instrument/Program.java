package io.github.pitestfl.instrument;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.GETSTATIC;

import io.github.pitestfl.probe.Probe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The instrumented program, made class by class as workers ask for it, and its numbered blocks. */
public final class Program {
  private static final byte[] UNCHANGED = {};

  private final Classes classes;
  private final Map<String, List<Hook>> hooks = new HashMap<>();
  private final Map<String, byte[]> instrumented = new ConcurrentHashMap<>();
  private final Map<String, byte[]> traced = new ConcurrentHashMap<>();
  private final List<Block> blocks = Collections.synchronizedList(new ArrayList<>());
  private final Map<String, Integer> firstBlocks = new ConcurrentHashMap<>();
  private final Set<String> problems = new ConcurrentSkipListSet<>();

  public Program(Classes classes, List<Hook> extraHooks) {
    this.classes = classes;
    for (Hook hook : Stream.concat(Stream.of(new JdkGuards()), extraHooks.stream()).toList()) {
      hook.classNames()
          .forEach(name -> hooks.computeIfAbsent(name, n -> new ArrayList<>()).add(hook));
    }
  }

  public Classes classes() {
    return classes;
  }

  public Set<String> hookedClasses() {
    return hooks.keySet();
  }

  public Block block(int id) {
    return blocks.get(id);
  }

  /** The number of the first block of a method that has probes; the others follow it. */
  public int firstBlock(String className, String method) {
    return requireNonNull(firstBlocks.get(className + "." + method));
  }

  /** Sentences about the code that could not be instrumented. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /**
   * @param classFile the worker's own copy of a hooked class; empty for a class of the project
   * @return empty where the class stays as it is
   */
  public byte[] instrument(String name, byte[] classFile) {
    return instrumented.computeIfAbsent(
        name,
        unused -> {
          try {
            if (classFile.length > 0) {
              return hooked(classFile);
            }
            return classes.testNames().contains(name) ? testClass(name) : withProbes(name, "hit");
          } catch (RuntimeException e) {
            problems.add(
                name.replace('/', '.') + " is not ranked: it cannot be instrumented (" + e + ").");
            return UNCHANGED;
          }
        });
  }

  /** A test class whose blocks appear in traces. */
  public byte[] traced(String name) {
    return traced.computeIfAbsent(name, unused -> withProbes(name, "testBlock"));
  }

  private byte[] hooked(byte[] classFile) {
    ClassNode node = Classes.parse(classFile);
    hooks.getOrDefault(node.name, List.of()).forEach(hook -> hook.apply(node));
    return Classes.write(node);
  }

  private byte[] testClass(String name) {
    boolean hasInitializer =
        classes.outline(name).orElseThrow().methods.stream()
            .anyMatch(m -> m.name.equals("<clinit>"));
    if (!hasInitializer) {
      return UNCHANGED;
    }
    ClassNode node = classes.copy(name);
    Probes.bracketInitializer(
        node,
        node.methods.stream()
            .filter(method -> method.name.equals("<clinit>"))
            .findFirst()
            .orElseThrow());
    return Classes.write(node);
  }

  private byte[] withProbes(String name, String probe) {
    Set<String> tooLarge = new HashSet<>();
    while (true) {
      ClassNode node = classes.copy(name);
      for (MethodNode method : node.methods) {
        if (!tooLarge.contains(method.name + method.desc)) {
          Layout layout = new Layout(method);
          Probes.addHits(method, layout, probe, number(name, method.name + method.desc, layout));
          Probes.addSteps(node, method, layout);
        }
      }
      try {
        return Classes.write(node);
      } catch (MethodTooLargeException e) {
        tooLarge.add(e.getMethodName() + e.getDescriptor());
        if (classes.codeNames().contains(name)) {
          problems.add(
              name.replace('/', '.')
                  + "#"
                  + e.getMethodName()
                  + " is too close to the JVM's limit of 64 KB to take probes, so it is not ranked.");
        }
      }
    }
  }

  private int number(String className, String method, Layout layout) {
    List<Block> found = new ArrayList<>();
    List<Integer> starts = layout.starts();
    for (int block = 0; block < starts.size(); block++) {
      int end = block + 1 < starts.size() ? starts.get(block + 1) : layout.size();
      Set<String> owners = new HashSet<>();
      for (int at = starts.get(block); at < end; at++) {
        if (layout.instruction(at) instanceof FieldInsnNode field
            && field.getOpcode() == GETSTATIC
            && !field.owner.equals(className)) {
          owners.add(field.owner);
        }
      }
      found.add(new Block(className, method, layout.line(starts.get(block)), List.copyOf(owners)));
    }
    synchronized (blocks) {
      int first = blocks.size();
      if (first + found.size() > Probe.CAPACITY) {
        throw new IllegalStateException("the project has over " + Probe.CAPACITY + " blocks");
      }
      blocks.addAll(found);
      firstBlocks.put(className + "." + method, first);
      return first;
    }
  }
}
