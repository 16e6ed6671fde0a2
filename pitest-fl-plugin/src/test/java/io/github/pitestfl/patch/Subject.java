package io.github.pitestfl.patch;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Layout;
import io.github.pitestfl.mutate.Mutation;
import io.github.pitestfl.mutate.Mutators;
import io.github.pitestfl.mutate.Symptoms;
import io.github.pitestfl.source.Sources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.MethodNode;

/** What the tests of the mutators share: a class's mutations, and a way to load it. */
final class Subject {
  private Subject() {}

  /** Symptoms that bring out the mutators which need some. */
  static Symptoms symptoms(Map<String, String> escapes) {
    return new Symptoms(
        List.of(new Symptoms.Mismatch("5", "7")),
        Set.of("java/lang/IllegalArgumentException"),
        escapes);
  }

  /** By the number that activates each. */
  static Map<Integer, Mutation> mutations(
      Classes classes, Sources sources, Symptoms symptoms, String className) {
    Mutators mutators = new Mutators(classes, sources, symptoms);
    Map<Integer, Mutation> all = new LinkedHashMap<>();
    for (MethodNode method : classes.tree(className).methods) {
      for (int block = 0; block < new Layout(method).starts().size(); block++) {
        mutators
            .of(className, method.name + method.desc, block)
            .forEach(mutation -> all.put(all.size(), mutation));
      }
    }
    return all;
  }

  /** Prefers the given class files, by internal name, to the test's own. */
  static ClassLoader loader(Map<String, byte[]> classFiles) {
    return new ClassLoader(Subject.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classFiles.get(name.replace('.', '/'));
        if (bytes == null) {
          return super.loadClass(name, resolve);
        }
        Class<?> known = findLoadedClass(name);
        return known != null ? known : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }
}
