package io.github.pitestfl.bench.variant;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Collects the binary operations whose operands the compiler has typed as numbers. */
final class NumericOperations extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private final Trees trees;
  private final Set<Span> found = new HashSet<>();

  private NumericOperations(Trees trees) {
    this.trees = trees;
  }

  static Set<Span> in(CompilationUnitTree unit, Trees trees) {
    NumericOperations scanner = new NumericOperations(trees);
    scanner.scan(unit, null);
    return scanner.found;
  }

  @Override
  public @Nullable Void visitBinary(BinaryTree operation, @Nullable Void unused) {
    // Between two references, == compares identities even if they are boxed numbers.
    boolean numeric =
        switch (operation.getKind()) {
          case EQUAL_TO, NOT_EQUAL_TO ->
              isNumber(operation.getLeftOperand()) || isNumber(operation.getRightOperand());
          case LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL -> true;
          default -> isNumber(operation);
        };
    if (numeric) {
      CompilationUnitTree unit = getCurrentPath().getCompilationUnit();
      found.add(
          new Span(
              (int) trees.getSourcePositions().getStartPosition(unit, operation),
              (int) trees.getSourcePositions().getEndPosition(unit, operation)));
    }
    return super.visitBinary(operation, null);
  }

  private boolean isNumber(Tree expression) {
    TypeKind kind = trees.getTypeMirror(new TreePath(getCurrentPath(), expression)).getKind();
    return kind.isPrimitive() && kind != TypeKind.BOOLEAN;
  }
}
