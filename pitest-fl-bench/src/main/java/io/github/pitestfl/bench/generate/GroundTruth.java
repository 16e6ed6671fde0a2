package io.github.pitestfl.bench.generate;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.Range;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.variant.Alteration;
import io.github.pitestfl.bench.variant.Syntax;
import io.github.pitestfl.bench.variant.Variant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Says where a variant's fault is, by the corpus's rules. */
final class GroundTruth {
  private final Variant variant;
  private final List<Range> members;

  /** The lines that have bytecode, each with the methods that it is in. */
  private final NavigableMap<Integer, Set<String>> executable = new TreeMap<>();

  private GroundTruth(Variant variant, Collection<byte[]> classes) {
    this.variant = variant;
    this.members =
        Syntax.parse(variant.text()).stream()
            .flatMap(Node::stream)
            .filter(BodyDeclaration.class::isInstance)
            .map(member -> member.getRange().orElseThrow())
            .toList();
    classes.forEach(this::addLines);
  }

  static Fault of(
      String id,
      String subject,
      Variant variant,
      Collection<byte[]> classes,
      List<String> failingTests) {
    GroundTruth truth = new GroundTruth(variant, classes);
    List<Integer> lines =
        variant.alterations().stream().flatMap(truth::lines).distinct().sorted().toList();
    return new Fault(
        id,
        subject,
        variant.file(),
        variant.alterations().stream().allMatch(Alteration::isDeletion),
        lines,
        lines.stream()
            .flatMap(line -> requireNonNull(truth.executable.get(line)).stream())
            .distinct()
            .sorted()
            .toList(),
        failingTests.stream().map(Fault::testMethod).distinct().sorted().toList(),
        false);
  }

  private void addLines(byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_FRAMES);
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof LineNumberNode start) {
          executable
              .computeIfAbsent(start.line, line -> new HashSet<>())
              .add(type.name.replace('/', '.') + "#" + method.name + method.desc);
        }
      }
    }
  }

  /**
   * The changed lines; around a deletion, the nearest executable line on each side within its
   * method.
   */
  private Stream<Integer> lines(Alteration alteration) {
    int first = variant.lineAt(alteration.start());
    NavigableSet<Integer> inMember = executableInMemberAt(first);
    if (alteration.isDeletion()) {
      return Stream.of(inMember.floor(first), inMember.higher(first)).filter(Objects::nonNull);
    }
    List<Integer> changed =
        inMember.stream()
            .filter(line -> line >= first && line <= variant.lineAt(alteration.end()))
            .toList();
    // The compiler books a continuation line's code on an earlier line of its statement.
    return changed.isEmpty() ? Stream.ofNullable(inMember.floor(first)) : changed.stream();
  }

  private NavigableSet<Integer> executableInMemberAt(int line) {
    return members.stream()
        .filter(range -> range.begin.line <= line && line <= range.end.line)
        .min(Comparator.comparingInt(Range::getLineCount))
        .map(
            member ->
                executable.navigableKeySet().subSet(member.begin.line, true, member.end.line, true))
        .orElse(Collections.emptyNavigableSet());
  }
}
