package io.github.pitestfl.patch;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives the types in an edit's text their simple names, where those are free or the same. */
final class Imports {
  private static final Pattern TYPE =
      Pattern.compile(SourceText.QUOTED + "|(?<![\\w.$])((?:[a-z]\\w*\\.)+)([A-Z]\\w*)");

  private final SourceText source;
  private final CompilationUnit file;
  private final List<ImportDeclaration> imports;
  private final SortedSet<String> missing = new TreeSet<>();

  Imports(SourceText source, CompilationUnit file) {
    this.source = source;
    this.file = file;
    imports = file.getImports().stream().filter(each -> !each.isStatic()).toList();
  }

  String shorten(String text) {
    return TYPE.matcher(text).replaceAll(found -> Matcher.quoteReplacement(shorten(found)));
  }

  private String shorten(MatchResult found) {
    if (found.group(1) == null || found.group(1).startsWith("this.")) {
      return found.group();
    }
    String type = found.group();
    String home = found.group(1).substring(0, found.group(1).length() - 1);
    String simple = found.group(2);
    Optional<String> namesake =
        imports.stream()
            .map(ImportDeclaration::getNameAsString)
            .filter(name -> name.endsWith("." + simple))
            .findFirst();
    if (namesake.isPresent()) {
      return namesake.get().equals(type) ? simple : type;
    }
    if (file.getPackageDeclaration().filter(own -> own.getNameAsString().equals(home)).isPresent()
        || imports.stream().anyMatch(i -> i.isAsterisk() && i.getNameAsString().equals(home))) {
      return simple;
    }
    if (Pattern.compile("(?<![\\w.$])" + simple + "\\b").matcher(source.whole()).find()) {
      return type;
    }
    missing.add(type);
    return simple;
  }

  /** The imports that the shortened texts need, the last in the file first. */
  List<Rewrite> additions() {
    List<Rewrite> additions = new ArrayList<>();
    missing.forEach(type -> additions.add(0, addition(type)));
    return additions;
  }

  /** Beside the import that is most like it, which keeps both the groups and their order. */
  private Rewrite addition(String type) {
    String line = "import " + type + ";" + source.lineEndAt(0);
    String top = type.substring(0, type.indexOf('.') + 1);
    List<ImportDeclaration> related =
        imports.stream().filter(each -> each.getNameAsString().startsWith(top)).toList();
    List<ImportDeclaration> group = related.isEmpty() ? imports : related;
    for (ImportDeclaration each : group) {
      if (each.getNameAsString().compareTo(type) > 0) {
        return insertion(source.lineStart(source.start(each)), line);
      }
    }
    if (!group.isEmpty()) {
      return insertion(source.nextLineStart(source.end(group.get(group.size() - 1))), line);
    }
    return file.getImports()
        .getLast()
        .<Node>map(last -> last)
        .or(file::getPackageDeclaration)
        .map(node -> insertion(source.nextLineStart(source.end(node)), source.lineEndAt(0) + line))
        .orElseGet(() -> insertion(0, line + source.lineEndAt(0)));
  }

  private static Rewrite insertion(int at, String text) {
    return new Rewrite(at, at, text);
  }
}
