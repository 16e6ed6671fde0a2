package io.github.pitestfl.wp;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.tree.ClassNode;

/** Finds the project's classes and members that the names in one class mean. */
final class Names {
  private final ProjectCode code;
  private final String owner;
  private final CompilationUnit unit;

  Names(ProjectCode code, String owner, CompilationUnit unit) {
    this.code = code;
    this.owner = owner;
    this.unit = unit;
  }

  /** The classes that may declare a member used by its simple name, in Java's order. */
  List<String> holdersOf(String member) {
    List<String> holders = enclosing();
    for (ImportDeclaration imported : unit.getImports()) {
      if (imported.isStatic() && imported.isAsterisk()) {
        qualified(imported.getNameAsString()).ifPresent(holders::add);
      } else if (imported.isStatic() && imported.getName().getIdentifier().equals(member)) {
        imported
            .getName()
            .getQualifier()
            .flatMap(type -> qualified(type.asString()))
            .ifPresent(holders::add);
      }
    }
    return holders;
  }

  Optional<ProjectCode.Field> field(String name) {
    return holdersOf(name).stream()
        .flatMap(holder -> code.field(holder, name).stream())
        .findFirst();
  }

  /** The internal name of the project class that a simple or dotted name means. */
  Optional<String> type(String name) {
    int dot = name.lastIndexOf('.');
    if (dot >= 0) {
      return type(name.substring(0, dot))
          .map(outer -> outer + "$" + name.substring(dot + 1))
          .filter(this::exists)
          .or(() -> qualified(name));
    }
    for (String outer : enclosing()) {
      for (ClassNode type : code.lineage(outer)) {
        if (exists(type.name + "$" + name)) {
          return Optional.of(type.name + "$" + name);
        }
      }
    }
    for (ImportDeclaration imported : unit.getImports()) {
      if (!imported.isAsterisk() && imported.getName().getIdentifier().equals(name)) {
        return qualified(imported.getNameAsString());
      }
    }
    return Optional.of(owner.substring(0, owner.lastIndexOf('/') + 1) + name)
        .filter(this::exists)
        .or(
            () ->
                unit.getImports().stream()
                    .filter(ImportDeclaration::isAsterisk)
                    .flatMap(all -> qualified(all.getNameAsString() + "." + name).stream())
                    .findFirst());
  }

  boolean isOuter(String type) {
    return owner.startsWith(type + "$");
  }

  /** Whether a simple name is imported statically from {@code java.lang.Math}. */
  boolean isFromMath(String name) {
    return unit.getImports().stream()
        .map(imported -> imported.getNameAsString() + (imported.isAsterisk() ? "." + name : ""))
        .anyMatch(("java.lang.Math." + name)::equals);
  }

  private Optional<String> qualified(String name) {
    StringBuilder internal = new StringBuilder(name.replace('.', '/'));
    while (!exists(internal.toString())) {
      int slash = internal.lastIndexOf("/");
      if (slash < 0) {
        return Optional.empty();
      }
      internal.setCharAt(slash, '$');
    }
    return Optional.of(internal.toString());
  }

  private List<String> enclosing() {
    List<String> classes = new ArrayList<>();
    for (int end = owner.length(); end > 0; end = owner.lastIndexOf('$', end - 1)) {
      classes.add(owner.substring(0, end));
    }
    return classes;
  }

  private boolean exists(String name) {
    return code.type(name).isPresent();
  }
}
