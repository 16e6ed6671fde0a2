package io.github.pitestfl.observe;

import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Layout;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.source.Sources;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.FieldNode;

/**
 * Finds the uses of inlined constants. Bytecode keeps only the value and the declaring class, so
 * the name comes from the source line.
 */
final class InlinedConstants {
  private static final Pattern NAME =
      Pattern.compile("(?U)(?:(\\w+)\\.)?\\b(\\w++)(?![.]\\w+\\b(?!\\()|\\()");
  private static final Pattern NOT_CODE =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|//.*|/\\*.*?\\*/");
  private static final Pattern STATEMENT_END = Pattern.compile(".*[;{}]\\s*");
  private static final int LONGEST_STATEMENT = 10;

  private final Program program;
  private final Classes classes;
  private final Sources sources;
  private final Map<String, Map<String, List<Declared>>> visible = new HashMap<>();
  private final Map<String, List<String>> texts = new HashMap<>();
  private final Map<String, Layout> layouts = new HashMap<>();

  private record Declared(String owner, FieldNode field) {}

  InlinedConstants(Program program, Sources sources) {
    this.program = program;
    this.classes = program.classes();
    this.sources = sources;
  }

  /**
   * @param wanted the blocks whose constants are of interest
   * @param all every block that the suite ran
   */
  List<InlinedConstant> usedIn(Collection<Integer> wanted, IntStream all) {
    Map<Declared, List<InlinedConstant.Use>> uses = new LinkedHashMap<>();
    wanted.forEach(id -> find(id).forEach((constant, use) -> add(uses, constant, use)));
    Set<Declared> constants = Set.copyOf(uses.keySet());
    Map<String, Boolean> mayUse = new HashMap<>();
    for (int id : constants.isEmpty() ? new int[0] : all.toArray()) {
      if (!wanted.contains(id)
          && mayUse.computeIfAbsent(program.block(id).className(), name -> sees(name, constants))) {
        find(id).forEach((constant, use) -> add(uses, constant, use));
      }
    }
    uses.keySet().retainAll(constants);
    return uses.entrySet().stream()
        .map(
            each ->
                new InlinedConstant(each.getKey().owner, each.getKey().field.name, each.getValue()))
        .toList();
  }

  private static void add(
      Map<Declared, List<InlinedConstant.Use>> uses, Declared constant, InlinedConstant.Use use) {
    uses.computeIfAbsent(constant, unused -> new ArrayList<>()).add(use);
  }

  private boolean sees(String className, Set<Declared> constants) {
    return visibleIn(className).values().stream()
        .flatMap(List::stream)
        .anyMatch(constants::contains);
  }

  private Map<Declared, InlinedConstant.Use> find(int id) {
    Block block = program.block(id);
    Map<Declared, InlinedConstant.Use> found = new LinkedHashMap<>();
    if (visibleIn(block.className()).isEmpty()) {
      return found;
    }
    List<String> text =
        texts.computeIfAbsent(
            block.className(), name -> sources.lines(fileOf(name)).orElse(List.of()));
    // An operand on a statement's later line has no line number of its own.
    for (int line = block.line();
        line > 0 && line <= Math.min(text.size(), block.line() + LONGEST_STATEMENT);
        line++) {
      String code = NOT_CODE.matcher(text.get(line - 1)).replaceAll("");
      for (MatchResult name : NAME.matcher(code).results().toList()) {
        Declared constant = resolve(block.className(), name.group(1), name.group(2));
        if (constant != null) {
          List<Integer> loads = loads(id, constant.field.value);
          if (line == block.line() || !loads.isEmpty()) {
            found.put(constant, new InlinedConstant.Use(id, loads));
          }
        }
      }
      if (STATEMENT_END.matcher(code).matches()) {
        break;
      }
    }
    return found;
  }

  private @Nullable Declared resolve(String user, @Nullable String qualifier, String name) {
    return visibleIn(user).getOrDefault(name, List.of()).stream()
        .filter(each -> qualifier == null || qualifier.equals(simpleName(each.owner)))
        .findFirst()
        .orElse(null);
  }

  /** By name: the class's own first, then those that it inherits, then any that it refers to. */
  private Map<String, List<Declared>> visibleIn(String className) {
    return visible.computeIfAbsent(className, this::findVisible);
  }

  private Map<String, List<Declared>> findVisible(String className) {
    Set<String> owners = new LinkedHashSet<>();
    classes.lineage(className).forEach(type -> owners.add(type.name));
    owners.addAll(ConstantPool.classes(classes, className));
    return owners.stream()
        .filter(classes.codeNames()::contains)
        .flatMap(owner -> classes.outline(owner).stream())
        .flatMap(
            owner ->
                owner.fields.stream()
                    .filter(field -> field.value != null && (field.access & ACC_STATIC) != 0)
                    .filter(
                        field ->
                            (field.access & ACC_PRIVATE) == 0
                                || outermost(owner.name).equals(outermost(className)))
                    .map(field -> new Declared(owner.name, field)))
        .collect(Collectors.groupingBy(each -> each.field.name));
  }

  private List<Integer> loads(int id, Object value) {
    Block block = program.block(id);
    Layout layout =
        layouts.computeIfAbsent(
            block.className() + "." + block.method(),
            unused -> new Layout(classes.method(block.className(), block.method())));
    int inMethod = id - program.firstBlock(block.className(), block.method());
    return IntStream.range(layout.starts().get(inMethod), layout.size())
        .takeWhile(at -> layout.block(at) == inMethod)
        .filter(at -> value.equals(Layout.constantOf(layout.instruction(at))))
        .boxed()
        .toList();
  }

  String fileOf(String className) {
    return sources.fileOf(classes.tree(className));
  }

  /** Empty where the source is missing or cannot be parsed. */
  Optional<Integer> lineOf(InlinedConstant constant) {
    return sources.parse(fileOf(constant.owner())).stream()
        .flatMap(unit -> unit.findAll(FieldDeclaration.class).stream())
        .filter(
            field ->
                field.getParentNode().orElse(null) instanceof TypeDeclaration<?> type
                    && type.getNameAsString().equals(simpleName(constant.owner())))
        .flatMap(field -> field.getVariables().stream())
        .filter(variable -> variable.getNameAsString().equals(constant.name()))
        .flatMap(variable -> variable.getBegin().stream())
        .map(position -> position.line)
        .findFirst();
  }

  private static String simpleName(String className) {
    return className.substring(
        Math.max(className.lastIndexOf('/'), className.lastIndexOf('$')) + 1);
  }

  private static String outermost(String className) {
    return className.split("\\$", 2)[0];
  }
}
