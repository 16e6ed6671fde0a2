package io.github.pitestfl.bench.generate;

import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.observe.Baseline;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Which tests a variant can affect: those that run a method whose code it changes. */
final class Impact {
  private final Testbed testbed;
  private final List<Baseline.Test> tests;
  private final Map<String, BitSet> testsByMethod = new HashMap<>();
  private final Map<String, Map<String, String>> originals = new ConcurrentHashMap<>();

  Impact(Testbed testbed, List<Baseline.Test> tests) {
    this.testbed = testbed;
    this.tests = tests;
    for (int i = 0; i < tests.size(); i++) {
      int test = i;
      tests.get(test).path().blocks().forEach(block -> testsOf(block).set(test));
    }
    // What a static initializer computes once, any test may use.
    testbed.baseline.initializerBlocks().forEach(block -> testsOf(block).set(0, tests.size()));
  }

  private BitSet testsOf(int id) {
    Block block = testbed.program.block(id);
    return testsByMethod.computeIfAbsent(
        block.className() + "." + block.method(), method -> new BitSet());
  }

  /** The classes are by internal name. */
  List<Baseline.Test> of(Map<String, byte[]> classes) {
    BitSet affected = new BitSet();
    classes.forEach(
        (name, bytes) -> {
          Map<String, String> changed = code(bytes);
          originals
              .computeIfAbsent(name, key -> code(testbed.classes.bytes(key).orElseThrow()))
              .forEach(
                  (method, code) -> {
                    if (!code.equals(changed.get(method))) {
                      affected.or(testsByMethod.getOrDefault(name + "." + method, new BitSet()));
                    }
                  });
        });
    return affected.stream().mapToObj(tests::get).toList();
  }

  /**
   * A digest of each method, in which neither line numbers nor the other methods' constants count.
   */
  private static Map<String, String> code(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    Map<String, String> digests = new HashMap<>();
    for (MethodNode method : type.methods) {
      ClassWriter alone = new ClassWriter(0);
      alone.visit(type.version, type.access, type.name, null, type.superName, null);
      method.accept(alone);
      digests.put(method.name + method.desc, DigestUtils.sha256Hex(alone.toByteArray()));
    }
    return digests;
  }
}
