package io.github.pitestfl.instrument;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The class files that the tests see. Names are internal ones, with {@code /}. */
public final class Classes implements AutoCloseable {
  private final List<Path> roots;
  private final List<Closeable> opened = new ArrayList<>();
  private final Map<String, Path> code = new LinkedHashMap<>();
  private final Map<String, Path> tests = new LinkedHashMap<>();
  private final URLClassLoader libraries;
  private final Map<String, Optional<ClassNode>> outlines = new ConcurrentHashMap<>();
  private final Map<String, List<ClassNode>> lineages = new ConcurrentHashMap<>();
  private final Map<String, ClassNode> trees = new ConcurrentHashMap<>();

  /**
   * @param codeRoots the folders and jars in which a fault may lie
   */
  public Classes(List<Path> codeRoots, List<Path> testRoots, List<Path> classPath) {
    roots = Stream.concat(testRoots.stream(), codeRoots.stream()).toList();
    try {
      for (Path root : testRoots) {
        list(root, tests);
      }
      for (Path root : codeRoots) {
        list(root, code);
      }
      code.keySet().removeAll(tests.keySet());
      URL[] urls = new URL[classPath.size()];
      for (int at = 0; at < urls.length; at++) {
        urls[at] = classPath.get(at).toUri().toURL();
      }
      libraries = new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
      opened.add(libraries);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the compiled classes", e);
    }
  }

  private void list(Path root, Map<String, Path> into) throws IOException {
    if (!Files.exists(root)) {
      return;
    }
    Path top = root;
    if (Files.isRegularFile(root)) {
      FileSystem jar = FileSystems.newFileSystem(root);
      opened.add(jar);
      top = jar.getPath("/");
    }
    try (Stream<Path> files = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.toList()) {
        String name = top.relativize(file).toString().replace('\\', '/');
        if (name.endsWith(".class") && !name.contains("-")) {
          into.putIfAbsent(name.substring(0, name.length() - ".class".length()), file);
        }
      }
    }
  }

  public List<Path> roots() {
    return roots;
  }

  public Set<String> codeNames() {
    return Collections.unmodifiableSet(code.keySet());
  }

  /** In the order of the file system, which is the order in which Surefire runs them. */
  public Set<String> testNames() {
    return Collections.unmodifiableSet(tests.keySet());
  }

  public Optional<byte[]> bytes(String name) {
    Path file = tests.getOrDefault(name, code.get(name));
    try (InputStream in =
        file == null
            ? libraries.getResourceAsStream(name + ".class")
            : Files.newInputStream(file)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the class " + name, e);
    }
  }

  /** A class of the project or its tests, shared among callers: do not modify it. */
  public ClassNode tree(String name) {
    return trees.computeIfAbsent(name, this::copy);
  }

  /** A class of the project or its tests, with instructions at the same indexes as in its tree. */
  public ClassNode copy(String name) {
    return parse(bytes(name).orElseThrow());
  }

  /** A method of a class's shared tree, by its name and descriptor. */
  public MethodNode method(String className, String signature) {
    return tree(className).methods.stream()
        .filter(method -> signature.equals(method.name + method.desc))
        .findFirst()
        .orElseThrow();
  }

  public static ClassNode parse(byte[] classFile) {
    ClassNode node = new ClassNode();
    new ClassReader(classFile).accept(node, 0);
    return node;
  }

  /** For a class whose stack map frames are still right. */
  public static byte[] write(ClassNode node) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    node.accept(writer);
    return writer.toByteArray();
  }

  /** Any class, without its code. */
  public Optional<ClassNode> outline(String name) {
    return outlines.computeIfAbsent(
        name,
        unused ->
            bytes(name)
                .map(
                    bytes -> {
                      ClassNode node = new ClassNode();
                      new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
                      return node;
                    }));
  }

  /** The class, its superclasses from the nearest, and then their interfaces. */
  public List<ClassNode> lineage(String name) {
    return lineages.computeIfAbsent(name, this::findLineage);
  }

  private List<ClassNode> findLineage(String name) {
    List<ClassNode> lineage = new ArrayList<>();
    for (Optional<ClassNode> each = outline(name);
        each.isPresent();
        each = Optional.ofNullable(each.get().superName).flatMap(this::outline)) {
      lineage.add(each.get());
    }
    for (int at = 0; at < lineage.size(); at++) {
      for (String implemented : lineage.get(at).interfaces) {
        outline(implemented).filter(node -> !lineage.contains(node)).ifPresent(lineage::add);
      }
    }
    return lineage;
  }

  public boolean isSubtype(String name, String of) {
    return name.equals(of) || lineage(name).stream().anyMatch(node -> node.name.equals(of));
  }

  @Override
  public void close() {
    try {
      for (Closeable each : opened) {
        each.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
