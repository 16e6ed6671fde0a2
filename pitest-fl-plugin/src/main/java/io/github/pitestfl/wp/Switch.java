package io.github.pitestfl.wp;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.nodeTypes.SwitchNode;
import com.github.javaparser.ast.stmt.SwitchEntry;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Origin;
import io.github.pitestfl.wp.logic.Reference;
import java.util.List;

/**
 * Translates a {@code switch} into nested blocks, one for each case, so that falling through needs
 * no copies. The innermost block compares the selector and leaves for the case that matches.
 */
final class Switch {
  private final Frame frame;
  private final SwitchNode choice;
  private final List<SwitchEntry> entries;
  private final int[] starts;

  Switch(Frame frame, SwitchNode choice) {
    this.frame = frame;
    this.choice = choice;
    this.entries = choice.getEntries();
    this.starts = new int[entries.size() + 1];
  }

  void translate() {
    boolean patterns =
        entries.stream()
            .flatMap(entry -> entry.getLabels().stream())
            .anyMatch(Expression::isPatternExpr);
    if (patterns) {
      frame.giveUp((Node) choice, "a `switch` matches patterns");
      return;
    }
    Value selector = frame.emit.held(frame.expressions.of(choice.getSelector()));
    frame.scoped(() -> frame.conditionally(() -> upTo(entries.size(), selector)));
  }

  /** Everything before the entry with this index; the last index is the end of the switch. */
  private void upTo(int index, Value selector) {
    frame.emit.block(
        label -> {
          starts[index] = label;
          if (index == 0) {
            dispatch(selector);
          } else {
            upTo(index - 1, selector);
            body(entries.get(index - 1));
          }
        });
  }

  private void dispatch(Value selector) {
    Emitter emit = frame.emit;
    Origin origin = frame.originOf(choice.getSelector());
    int fallback = entries.size();
    for (int i = 0; i < entries.size(); i++) {
      int start = starts[i];
      for (Expression label : entries.get(i).getLabels()) {
        Value matches = emit.apply(Op.EQUAL, origin, selector, valueOf(label, selector));
        emit.branch(matches, () -> emit.exit(start), () -> {});
      }
      fallback = entries.get(i).isDefault() || entries.get(i).getLabels().isEmpty() ? i : fallback;
    }
    if (fallback == entries.size() && choice instanceof SwitchExpr) {
      emit.stop(false);
    }
    emit.exit(starts[fallback]);
  }

  /** The label of an enum's case is a constant of the selector's class. */
  private Value valueOf(Expression label, Value selector) {
    if (label instanceof NodeWithSimpleName<?> constant
        && selector.known() instanceof Reference value) {
      String type = value.name().substring(0, value.name().lastIndexOf('.') + 1);
      return frame.emit.constant(new Reference(type + constant.getNameAsString()), null);
    }
    return frame.expressions.of(label);
  }

  private void body(SwitchEntry entry) {
    if (entry.getType() == SwitchEntry.Type.EXPRESSION && choice instanceof SwitchExpr) {
      frame.statements.yieldValue(entry.getStatement(0).asExpressionStmt().getExpression());
      return;
    }
    entry.getStatements().forEach(frame.statements::of);
    if (entry.getType() != SwitchEntry.Type.STATEMENT_GROUP) {
      frame.emit.exit(starts[entries.size()]);
    }
  }
}
