package io.github.pitestfl.wp;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import io.github.pitestfl.source.Sources;
import io.github.pitestfl.source.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** The project's class files and the source of their members, each read once. */
final class ProjectCode {
  /** A member's syntax tree and the file that holds it. */
  record Declared<T extends Node>(String owner, String file, T node) {}

  /** A field, with the class that declares it. */
  record Field(String owner, FieldNode node) {}

  private final Sources sources;
  private final Function<String, Optional<byte[]>> classFile;
  private final Map<String, Optional<ClassNode>> classes = new HashMap<>();
  private final Map<String, List<BodyDeclaration<?>>> members = new HashMap<>();

  ProjectCode(Sources sources, Function<String, Optional<byte[]>> classFile) {
    this.sources = sources;
    this.classFile = classFile;
  }

  /** Shared: do not modify it. */
  Optional<ClassNode> type(String name) {
    return classes.computeIfAbsent(name, this::copyOf);
  }

  Optional<ClassNode> copyOf(String name) {
    if (name.startsWith("java/") || name.startsWith("[")) {
      return Optional.empty();
    }
    return classFile
        .apply(name)
        .map(
            bytes -> {
              ClassNode node = new ClassNode();
              new ClassReader(bytes).accept(node, 0);
              return node;
            });
  }

  String fileOf(ClassNode type) {
    return sources.fileOf(type);
  }

  /** The class and those of its supertypes that belong to the project, nearest first. */
  List<ClassNode> lineage(String name) {
    List<ClassNode> found = new ArrayList<>();
    type(name)
        .ifPresent(
            type -> {
              found.add(type);
              Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                  .forEach(parent -> found.addAll(lineage(parent)));
            });
    return found;
  }

  Optional<Field> field(String owner, String name) {
    return lineage(owner).stream()
        .flatMap(type -> type.fields.stream().map(field -> new Field(type.name, field)))
        .filter(field -> field.node().name.equals(name))
        .findFirst();
  }

  /** Empty for a method with no body in Java source: abstract, generated, or in Kotlin. */
  Optional<Declared<MethodDeclaration>> method(String owner, String name, String descriptor) {
    ClassNode type = type(owner).orElse(null);
    if (type == null) {
      return Optional.empty();
    }
    int line =
        type.methods.stream()
            .filter(method -> method.name.equals(name) && method.desc.equals(descriptor))
            .mapToInt(ProjectCode::firstLine)
            .findFirst()
            .orElse(0);
    String file = fileOf(type);
    return membersOf(file).stream()
        .flatMap(member -> member.toMethodDeclaration().stream())
        .filter(method -> method.getNameAsString().equals(name) && Syntax.covers(method, line))
        .filter(method -> method.getParameters().size() == Type.getArgumentCount(descriptor))
        .reduce((outer, inner) -> inner)
        .filter(method -> method.getBody().isPresent())
        .map(method -> new Declared<>(owner, file, method));
  }

  Optional<Declared<VariableDeclarator>> declaration(Field field) {
    String file = fileOf(type(field.owner()).orElseThrow());
    String owner = field.owner().replace('$', '/');
    return membersOf(file).stream()
        .filter(
            member ->
                member.getParentNode().orElse(null) instanceof TypeDeclaration<?> type
                    && ("/" + owner).endsWith("/" + type.getNameAsString()))
        .flatMap(member -> member.toFieldDeclaration().stream())
        .flatMap(declaration -> declaration.getVariables().stream())
        .filter(variable -> variable.getNameAsString().equals(field.node().name))
        .findFirst()
        .map(variable -> new Declared<>(field.owner(), file, variable));
  }

  private List<BodyDeclaration<?>> membersOf(String file) {
    return members.computeIfAbsent(
        file,
        unused -> {
          List<BodyDeclaration<?>> found = new ArrayList<>();
          sources.parse(file).ifPresent(unit -> unit.walk(BodyDeclaration.class, found::add));
          return found;
        });
  }

  private static int firstLine(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LineNumberNode number) {
        return number.line;
      }
    }
    return 0;
  }
}
