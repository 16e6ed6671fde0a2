package io.github.pitestfl.wp;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.NameExpr;
import io.github.pitestfl.source.Syntax;
import io.github.pitestfl.wp.logic.Arithmetic;
import io.github.pitestfl.wp.logic.Op;
import io.github.pitestfl.wp.logic.Origin;
import io.github.pitestfl.wp.logic.Reference;
import io.github.pitestfl.wp.logic.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.objectweb.asm.Opcodes;

/** Translates what can be read and assigned: local variables, fields, constants, array elements. */
final class Places {
  /** A longer array is read only at the index that the run used. */
  private static final int MAX_ELEMENTS = 64;

  private static final Map<String, Object> LIBRARY_CONSTANTS =
      Map.ofEntries(
          Map.entry("Byte.MIN_VALUE", Byte.MIN_VALUE),
          Map.entry("Byte.MAX_VALUE", Byte.MAX_VALUE),
          Map.entry("Short.MIN_VALUE", Short.MIN_VALUE),
          Map.entry("Short.MAX_VALUE", Short.MAX_VALUE),
          Map.entry("Character.MIN_VALUE", Character.MIN_VALUE),
          Map.entry("Character.MAX_VALUE", Character.MAX_VALUE),
          Map.entry("Integer.MIN_VALUE", Integer.MIN_VALUE),
          Map.entry("Integer.MAX_VALUE", Integer.MAX_VALUE),
          Map.entry("Integer.SIZE", Integer.SIZE),
          Map.entry("Long.MIN_VALUE", Long.MIN_VALUE),
          Map.entry("Long.MAX_VALUE", Long.MAX_VALUE),
          Map.entry("Long.SIZE", Long.SIZE),
          Map.entry("Double.MAX_VALUE", Double.MAX_VALUE),
          Map.entry("Double.NaN", Double.NaN),
          Map.entry("Double.POSITIVE_INFINITY", Double.POSITIVE_INFINITY),
          Map.entry("Double.NEGATIVE_INFINITY", Double.NEGATIVE_INFINITY),
          Map.entry("Math.PI", Math.PI),
          Map.entry("Math.E", Math.E),
          Map.entry("Boolean.TRUE", true),
          Map.entry("Boolean.FALSE", false));

  /**
   * @param type the numeric type that stored values are converted to, or empty
   */
  record Place(Supplier<Value> reader, Consumer<Value> writer, String type) {}

  private final Frame frame;

  Places(Frame frame) {
    this.frame = frame;
  }

  Place of(Expression expression) {
    if (expression instanceof NameExpr name) {
      return name(name);
    }
    if (expression instanceof FieldAccessExpr access) {
      return member(access);
    }
    if (expression instanceof ArrayAccessExpr access) {
      List<Value> parts = frame.expressions.all(List.of(access.getName(), access.getIndex()));
      return element(parts.get(0), parts.get(1), access.getName(), access);
    }
    return of(expression.asEnclosedExpr().getInner());
  }

  /** A place that stays the same while the variables that select it change. */
  Place held(Expression expression) {
    if (expression instanceof ArrayAccessExpr access) {
      Value array = frame.emit.held(frame.expressions.of(access.getName()));
      Value index = frame.emit.held(frame.expressions.of(access.getIndex()));
      return element(array, index, access.getName(), access);
    }
    return of(expression);
  }

  /** Whether the expression names a class or package rather than a value. */
  boolean isTypeName(Expression expression) {
    if (expression instanceof FieldAccessExpr access) {
      String name = access.getNameAsString();
      return isTypeName(access.getScope())
          && frame
              .names
              .type(Syntax.text(access.getScope()))
              .map(type -> frame.run.code.field(type, name).isEmpty())
              .orElse(!name.equals(name.toUpperCase(Locale.ROOT)));
    }
    return expression instanceof NameExpr name
        && frame.local(name.getNameAsString()) == null
        && frame.names.field(name.getNameAsString()).isEmpty();
  }

  private Place name(NameExpr name) {
    Frame.Local local = frame.local(name.getNameAsString());
    if (local != null) {
      return new Place(
          () -> frame.emit.read(local.variable()),
          value -> frame.emit.assign(local.variable(), value),
          local.type());
    }
    return frame
        .names
        .field(name.getNameAsString())
        .map(field -> field(field, frame.self, name))
        .orElseGet(() -> library(name.getNameAsString(), name));
  }

  private Place member(FieldAccessExpr access) {
    String name = access.getNameAsString();
    if (!isTypeName(access.getScope())) {
      Value holder = frame.expressions.of(access.getScope());
      return cell(holder, name, Syntax.text(access), List.of(), access);
    }
    return frame
        .names
        .type(Syntax.text(access.getScope()))
        .flatMap(type -> frame.run.code.field(type, name))
        .map(field -> field(field, frame.self, access))
        .orElseGet(() -> library(name, access));
  }

  private Place library(String name, Expression use) {
    String text = Syntax.text(use);
    Object constant = LIBRARY_CONSTANTS.get(text);
    return readOnly(
        constant == null
            ? frame.observed(name, use, List.of())
            : frame.emit.named(text, frame.originOf(use), frame.emit.constant(constant, null)),
        use);
  }

  private Place field(ProjectCode.Field field, Value self, Expression use) {
    Emitter emit = frame.emit;
    String text = Syntax.text(use);
    String name = field.node().name;
    Reference statics = new Reference(field.owner());
    if ((field.node().access & Opcodes.ACC_ENUM) != 0) {
      return readOnly(emit.constant(new Reference(statics.cell(name)), frame.originOf(use)), use);
    }
    var declared =
        field.node().value == null ? null : frame.run.code.declaration(field).orElse(null);
    if (declared != null) {
      Frame at = new Frame(frame.run, declared, self, null, frame.depth);
      Value value = at.expressions.initial(declared.node());
      value = emit.named(name, at.originOf(declared.node()), value);
      return readOnly(emit.named(text, frame.originOf(use), value), use);
    }
    boolean isStatic = (field.node().access & Opcodes.ACC_STATIC) != 0;
    Value holder = isStatic ? emit.constant(statics, null) : enclosing(self, field.owner(), use);
    return cell(holder, name, text, List.of(), use);
  }

  /** This object, or the one around it, that is of the given class. */
  Value enclosing(Value self, String type, Node use) {
    Value holder = self;
    for (String inner = frame.owner; inner.lastIndexOf('$') > 0; ) {
      if (frame.run.code.lineage(inner).stream().anyMatch(each -> each.name.equals(type))) {
        break;
      }
      inner = inner.substring(0, inner.lastIndexOf('$'));
      String link = "this$" + inner.chars().filter(letter -> letter == '$').count();
      holder = cell(holder, link, "this", List.of(), use).reader().get();
    }
    return holder;
  }

  /**
   * @param selectors what else than the holder decides which cell is meant
   */
  Place cell(Value holder, Object key, String text, List<Value> selectors, Node use) {
    Emitter emit = frame.emit;
    if (!(holder.known() instanceof Reference reference)) {
      return readOnly(emit.unknown(), use);
    }
    Term variable = frame.run.cell(reference, key, text);
    List<Value> deciding = new ArrayList<>(selectors);
    if (holder.term().op() != Op.CONSTANT) {
      deciding.add(holder);
    }
    UnaryOperator<Value> guarded =
        value -> deciding.isEmpty() ? value : emit.given(value, deciding);
    return new Place(
        () -> guarded.apply(emit.read(variable)),
        value -> emit.assign(variable, guarded.apply(value)),
        Arithmetic.typeOf(emit.read(variable).known()));
  }

  Value length(Value array, Expression source) {
    return cell(array, "length", Syntax.text(source) + ".length", List.of(), source).reader().get();
  }

  Place element(Value array, Value index, Expression source, Node use) {
    Emitter emit = frame.emit;
    if (!(array.known() instanceof Reference reference)
        || !(length(array, source).known() instanceof Integer length)
        || !Arithmetic.isNumber(index.known())) {
      return readOnly(emit.unknown(), use);
    }
    checkBounds(index, emit.given(emit.constant(length, null), List.of(array)), use);
    String name = Syntax.text(source);
    int at = Arithmetic.intOf(index.known());
    Place one = cell(array, at, name + "[" + at + "]", List.of(index), use);
    if (length > MAX_ELEMENTS) {
      return one;
    }
    Supplier<Value> any =
        () -> {
          List<Value> operands = new ArrayList<>(List.of(index));
          for (int i = 0; i < length; i++) {
            operands.add(emit.read(frame.run.cell(reference, i, name + "[" + i + "]")));
          }
          Origin origin =
              frame.run.violates(Goal.Check.BOUNDS, frame.file, use) ? null : frame.originOf(use);
          return emit.given(emit.apply(Op.ELEMENT, name, origin, operands), List.of(array));
        };
    return new Place(any, one.writer(), one.type());
  }

  /** Where the run failed with an index out of range, the range is the postcondition. */
  void checkBounds(Value index, Value length, Node use) {
    if (frame.run.violates(Goal.Check.BOUNDS, frame.file, use)) {
      Emitter emit = frame.emit;
      Value low = emit.apply(Op.GREATER_EQUAL, null, index, emit.constant(0, null));
      frame.run.require(emit.apply(Op.AND, null, low, emit.apply(Op.LESS, null, index, length)));
    }
  }

  /** A new array of one dimension, filled with the given elements or else with the default. */
  Value newArray(Value length, List<Value> elements, String type, Node use) {
    Emitter emit = frame.emit;
    if (!(length.known() instanceof Integer size) || size > MAX_ELEMENTS) {
      return frame.giveUp(use, "a large array is made");
    }
    Reference array = new Reference("new" + emit.next());
    emit.assign(frame.run.cell(array, "length", "length"), length);
    String numeric = type.equals("boolean") ? "" : type;
    Object blank =
        type.isEmpty() ? Reference.NULL : numeric.isEmpty() ? (Object) false : (Object) 0;
    for (int i = 0; i < size; i++) {
      Value element =
          elements.isEmpty() ? emit.constant(blank, frame.originOf(use)) : elements.get(i);
      emit.assign(frame.run.cell(array, i, "element"), emit.converted(element, numeric));
    }
    return emit.constant(array, null);
  }

  private Place readOnly(Value value, Node use) {
    return new Place(() -> value, unused -> frame.giveUp(use, "an unknown object is changed"), "");
  }
}
