package io.github.pitestfl.wp;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.Precondition;
import io.github.pitestfl.evidence.Run;
import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.evidence.Verdict;
import io.github.pitestfl.probe.Recorder;
import io.github.pitestfl.source.Sources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Compiles a program and its tests and analyses them in this JVM. The program is the class {@code
 * Subject}; each test is the body of a method. Every line counts as run by every test.
 */
final class Lab implements Replay {
  private static final String FILE = "Subject.java";

  private final Path folder;
  private final List<String> lines;
  private final int testCount;
  private final List<Site> sites = new ArrayList<>();
  private int replays;

  Lab(Path folder, String members, String... tests) throws IOException {
    this.folder = Files.createTempDirectory(folder, "lab");
    this.testCount = tests.length;
    String program = "public class Subject {\n" + members + "}\n";
    this.lines = program.lines().toList();
    StringBuilder checks =
        new StringBuilder(
            """
            import static org.assertj.core.api.Assertions.assertThat;
            import static org.junit.jupiter.api.Assertions.*;
            public class Checks {
            """);
    for (int i = 0; i < tests.length; i++) {
      checks.append("public static void test%d() {\n%s\n}\n".formatted(i, tests[i]));
    }
    Path main = Files.writeString(this.folder.resolve(FILE), program);
    Path test = Files.writeString(this.folder.resolve("Checks.java"), checks + "}");
    String libraries =
        Stream.of(
                org.junit.jupiter.api.Assertions.class,
                org.junit.Assert.class,
                org.assertj.core.api.Assertions.class,
                org.opentest4j.AssertionFailedError.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation().getPath())
            .collect(Collectors.joining(java.io.File.pathSeparator));
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-nowarn",
                "-cp",
                libraries,
                main.toString(),
                test.toString());
    if (status != 0) {
      throw new IllegalArgumentException("Does not compile:\n" + program);
    }
    findSites();
  }

  /** One result for each test that fails. */
  List<Precondition> analyze() {
    List<Integer> all = IntStream.range(0, sites.size()).boxed().toList();
    List<TestCase> tests = new ArrayList<>();
    List<Trace> traces = new ArrayList<>();
    for (int i = 0; i < testCount; i++) {
      Throwable thrown = invoke(i, loader(Map.of()));
      Verdict verdict = thrown == null ? Verdict.PASSED : Verdict.FAILED;
      tests.add(
          new TestCase("test" + i, verdict, 0, i, thrown == null ? null : failure(thrown), null));
      if (thrown != null) {
        traces.add(new Trace(i, all, List.of(), List.of(), List.of()));
      }
    }
    Run run = new Run("fast", 1, false, Map.of());
    Evidence evidence =
        new Evidence(
            1, run, sites, tests, List.of(), List.of(), traces, List.of(), List.of(), List.of());
    return Preconditions.analyze(evidence, sources(), this::classFile, this);
  }

  Sources sources() {
    return new Sources(folder, List.of(folder), StandardCharsets.UTF_8);
  }

  int replays() {
    return replays;
  }

  List<String> suspectLines(Precondition result) {
    return result.suspects().stream()
        .map(site -> sites.get(site).line())
        .sorted()
        .map(line -> lines.get(line - 1).strip())
        .toList();
  }

  List<String> markedLines() {
    return lines.stream().filter(line -> line.endsWith("// suspect")).map(String::strip).toList();
  }

  @Override
  public boolean isAffordable(int test) {
    return true;
  }

  @Override
  public List<List<Object>> runAll(List<Integer> tests, Map<String, byte[]> replacedClasses) {
    return tests.stream().map(test -> run(test, replacedClasses)).toList();
  }

  List<Object> run(int test, Map<String, byte[]> replacedClasses) {
    replays++;
    Recorder.drain();
    invoke(test, loader(replacedClasses));
    return Recorder.drain();
  }

  Optional<byte[]> classFile(String name) {
    Path file = folder.resolve(name + ".class");
    try {
      return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ClassLoader loader(Map<String, byte[]> replaced) {
    ClassLoader loader =
        new ClassLoader(Lab.class.getClassLoader()) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes =
                Optional.ofNullable(replaced.get(name))
                    .or(() -> classFile(name))
                    .orElseThrow(() -> new ClassNotFoundException(name));
            return defineClass(name, bytes, 0, bytes.length);
          }
        };
    loader.setDefaultAssertionStatus(true);
    return loader;
  }

  private static Throwable invoke(int test, ClassLoader loader) {
    try {
      loader.loadClass("Checks").getMethod("test" + test).invoke(null);
      return null;
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof VerifyError invalid) {
        throw invalid;
      }
      return e.getCause();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private Failure failure(Throwable thrown) {
    List<StackFrame> stack = new ArrayList<>();
    for (StackTraceElement frame : thrown.getStackTrace()) {
      Integer site =
          IntStream.range(0, sites.size())
              .boxed()
              .filter(i -> frame.getClassName().equals(sites.get(i).className()))
              .filter(i -> frame.getLineNumber() == sites.get(i).line())
              .findFirst()
              .orElse(null);
      stack.add(
          new StackFrame(frame.getClassName(), frame.getMethodName(), frame.getLineNumber(), site));
    }
    return new Failure(thrown.getClass().getName(), "", stack, null, null, null);
  }

  private void findSites() throws IOException {
    List<Integer> tests = IntStream.range(0, testCount).boxed().toList();
    Set<Integer> seen = new HashSet<>();
    try (var files = Files.newDirectoryStream(folder, "Subject*.class")) {
      for (Path file : files) {
        ClassNode type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, 0);
        for (MethodNode method : type.methods) {
          for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number && seen.add(number.line)) {
              sites.add(site(number.line, type.name, method.name + method.desc, tests));
            }
          }
        }
      }
    }
    // The declaration of a constant has no code, but is ranked.
    IntStream.rangeClosed(1, lines.size())
        .filter(line -> lines.get(line - 1).contains("static final") && seen.add(line))
        .forEach(line -> sites.add(site(line, "Subject", "<clinit>()V", tests)));
  }

  private static Site site(int line, String type, String method, List<Integer> tests) {
    return new Site(Site.Kind.LINE, FILE, line, type, method, null, tests, Set.of());
  }
}
