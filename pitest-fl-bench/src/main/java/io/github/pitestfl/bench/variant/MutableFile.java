package io.github.pitestfl.bench.variant;

import com.github.javaparser.JavaToken;
import com.github.javaparser.Position;
import com.github.javaparser.Range;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.CompactConstructorDeclaration;
import com.github.javaparser.ast.body.InitializerDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BinaryExpr.Operator;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A parsed source file, ready to be walked any number of times and from any thread. */
public final class MutableFile {
  private final String name;
  private final String text;
  private final Set<Span> numericOperations;
  private final Predicate<String> wantsMethod;
  private final List<Integer> lineStarts;
  private final Piece root;
  private int nodes;

  /**
   * @param numericOperations the binary operations on numbers, as the compiler typed them
   * @param wantsMethod by name; a constructor has its class's, an initializer an empty one
   */
  MutableFile(
      String name,
      String text,
      CompilationUnit tree,
      Set<Span> numericOperations,
      Predicate<String> wantsMethod) {
    this.name = name;
    this.text = text;
    this.numericOperations = numericOperations;
    this.wantsMethod = wantsMethod;
    this.lineStarts =
        Stream.concat(
                Stream.of(0),
                Pattern.compile("\r\n|\n|\r").matcher(text).results().map(MatchResult::end))
            .toList();
    this.root = sequence(new Span(0, text.length()), members(tree));
  }

  /** Empty if the parser does not know the file's syntax, or the compiler rejects it. */
  public static Optional<MutableFile> of(
      String name, String text, VariantCompiler compiler, Predicate<String> wantsMethod) {
    return Syntax.parse(text)
        .flatMap(
            tree ->
                compiler
                    .numericOperations(name, text)
                    .map(numeric -> new MutableFile(name, text, tree, numeric, wantsMethod)));
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  /** How many nodes can be mutated. They are numbered from 0. */
  public int nodes() {
    return nodes;
  }

  Variant render(long seed, Random random, IntPredicate mutates, boolean dry) {
    Rendering out = new Rendering(name, random, mutates, dry);
    root.render(out);
    return out.variant(seed);
  }

  /** Field initializers are left alone: a constant is compiled into other classes too. */
  private List<Node> members(Node node) {
    if (node instanceof CallableDeclaration<?> || node instanceof CompactConstructorDeclaration) {
      return wantsMethod.test(((NodeWithSimpleName<?>) node).getNameAsString())
          ? List.of(node)
          : List.of();
    }
    if (node instanceof InitializerDeclaration) {
      return wantsMethod.test("") ? List.of(node) : List.of();
    }
    return node.getChildNodes().stream().flatMap(child -> members(child).stream()).toList();
  }

  /** The outermost nodes below this one that may be candidates. */
  private static List<Node> candidatesBelow(Node node) {
    return node.getChildNodes().stream()
        .flatMap(
            child ->
                child instanceof NameExpr
                        || child instanceof BinaryExpr
                        || child instanceof BlockStmt
                    ? Stream.of(child)
                    : candidatesBelow(child).stream())
        .toList();
  }

  private Piece piece(Node node) {
    if (node instanceof NameExpr use) {
      List<String> others = Locals.alternatives(use);
      if (!others.isEmpty()) {
        return new VariableUse(nodes++, use.getNameAsString(), others);
      }
    } else if (node instanceof BinaryExpr operation) {
      return operation(operation);
    } else if (node instanceof BlockStmt block && block.getStatements().size() >= 2) {
      return block(block);
    }
    return sequence(span(node), candidatesBelow(node));
  }

  private Piece sequence(Span whole, List<Node> parts) {
    List<Piece> pieces = new ArrayList<>();
    int done = whole.start();
    for (Node part : parts.stream().sorted(Node.NODE_BY_BEGIN_POSITION).toList()) {
      // The declarators of `int a, b` share the annotations in their type.
      if (span(part).start() >= done) {
        pieces.add(new Piece.Verbatim(text.substring(done, span(part).start())));
        pieces.add(piece(part));
        done = span(part).end();
      }
    }
    pieces.add(new Piece.Verbatim(text.substring(done, whole.end())));
    return new Piece.Sequence(pieces);
  }

  private Piece operation(BinaryExpr operation) {
    Operator operator = operation.getOperator();
    JavaToken symbol = operation.getLeft().getTokenRange().orElseThrow().getEnd();
    do {
      symbol = symbol.getNextToken().orElseThrow();
    } while (symbol.getCategory().isWhitespaceOrComment());
    int start = offset(symbol.getRange().orElseThrow().begin);
    String before = text.substring(span(operation.getLeft()).end(), start);
    String after =
        text.substring(start + operator.asString().length(), span(operation.getRight()).start());
    List<Operator> others =
        Operation.alternatives(operator, numericOperations.contains(span(operation)));
    int node = others.isEmpty() ? -1 : nodes++;
    return new Operation(
        node,
        piece(operation.getLeft()),
        before,
        operator,
        after,
        piece(operation.getRight()),
        others);
  }

  private Piece block(BlockStmt block) {
    int node = nodes++;
    List<String> gaps = new ArrayList<>();
    List<Piece> statements = new ArrayList<>();
    List<Integer> lines = new ArrayList<>();
    List<Integer> free = new ArrayList<>();
    int done = span(block).start();
    for (Statement statement : block.getStatements()) {
      if (!(statement instanceof ExpressionStmt plain
          && plain.getExpression().isVariableDeclarationExpr())) {
        free.add(statements.size());
      }
      gaps.add(text.substring(done, span(statement).start()));
      lines.add(statement.getBegin().orElseThrow().line);
      statements.add(piece(statement));
      done = span(statement).end();
    }
    gaps.add(text.substring(done, span(block).end()));
    return new Block(node, gaps, statements, lines, free);
  }

  private Span span(Node node) {
    Range range = node.getRange().orElseThrow();
    return new Span(offset(range.begin), offset(range.end) + 1);
  }

  private int offset(Position position) {
    return lineStarts.get(position.line - 1) + position.column - 1;
  }
}
