package io.github.pitestfl.mutate;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.objectweb.asm.Type;

/**
 * An expression that a mutant can put in, both as source and as bytecode.
 *
 * @param type its declared type
 */
record Term(String text, Type type, Consumer<Code> push) {
  static final Type STRING = Type.getType(String.class);
  static final Type OBJECT = Type.getType(Object.class);

  static Term number(Number value, Type type) {
    String text =
        switch (type.getSort()) {
          case Type.BOOLEAN -> String.valueOf(value.intValue() != 0);
          case Type.CHAR ->
              "'" + escape(String.valueOf((char) value.intValue())).replace("'", "\\'") + "'";
          case Type.LONG -> value.longValue() + "L";
          case Type.FLOAT -> value.floatValue() + "f";
          case Type.DOUBLE -> String.valueOf(value.doubleValue());
          default -> String.valueOf(value.intValue());
        };
    return new Term(text, type, code -> code.number(value, type));
  }

  static Term string(String value) {
    return new Term('"' + escape(value) + '"', STRING, code -> code.aconst(value));
  }

  /** Zero, false or null. */
  static Term zero(Type type) {
    return isReference(type) ? new Term("null", type, code -> code.aconst(null)) : number(0, type);
  }

  /** The values that stand for "nothing", in the order in which people use them. */
  static List<Term> defaults(Type type) {
    if (type.getSort() == Type.BOOLEAN) {
      return List.of(number(0, type), number(1, type));
    }
    return Stream.concat(Stream.of(zero(type)), empty(type).stream()).toList();
  }

  private static Optional<Term> empty(Type type) {
    if (type.getSort() == Type.ARRAY && type.getDimensions() == 1) {
      Type element = type.getElementType();
      Consumer<Code> push =
          code -> {
            code.iconst(0);
            code.newarray(element);
          };
      return Optional.of(new Term("new " + name(element) + "[0]", type, push));
    }
    return Optional.ofNullable(
        switch (type.getClassName()) {
          case "java.lang.String", "java.lang.CharSequence" -> string("");
          case "java.util.List", "java.util.Collection" ->
              factory("java/util/Collections", "emptyList", Type.getType(List.class));
          case "java.util.Set" -> factory("java/util/Collections", "emptySet", type);
          case "java.util.Map" -> factory("java/util/Collections", "emptyMap", type);
          case "java.util.Optional" -> factory("java/util/Optional", "empty", type);
          default -> null;
        });
  }

  private static Term factory(String owner, String method, Type type) {
    return new Term(
        owner.replace('/', '.') + "." + method + "()",
        type,
        code -> code.invokestatic(owner, method, Type.getMethodDescriptor(type), false));
  }

  static boolean isReference(Type type) {
    return type.getSort() >= Type.ARRAY;
  }

  static boolean isWhole(Type type) {
    return type.getSort() == Type.INT || type.getSort() == Type.LONG;
  }

  static boolean isNumber(Type type) {
    return type.getSort() >= Type.CHAR && type.getSort() <= Type.DOUBLE;
  }

  /** As source names it. */
  static String name(Type type) {
    return type.getClassName().replaceFirst("^java\\.lang\\.(?=\\w+$)", "").replace('$', '.');
  }

  private static String escape(String text) {
    return StringEscapeUtils.escapeJava(text);
  }
}
