package io.github.pitestfl.wp;

import java.util.List;
import java.util.Random;

/** Writes a random method {@code long f(int a, int b, long c)} and its helpers. It never throws. */
final class RandomProgram {
  private static final List<String> VARIABLES = List.of("a", "b", "c", "small", "field");
  private static final List<String> LITERALS =
      List.of("0", "1", "2", "7", "-3", "33", "'x'", "Integer.MAX_VALUE", "5000000000L", "LIMIT");

  private final Random random;
  private int loops;
  private int helpers;

  RandomProgram(Random random) {
    this.random = random;
  }

  String members() {
    StringBuilder text =
        new StringBuilder(
            "static final int LIMIT = 4 * 3;\nstatic int field = 5;\nstatic int[] table = {4, -1, 9, 0};\n");
    for (; helpers < 3; helpers++) {
      text.append(
          "static long %s(int a, int b, long c) {\nbyte small = 100;\n%s%sreturn %s;\n}\n"
              .formatted(
                  helpers == 2 ? "f" : "h" + helpers,
                  statement(2, false),
                  statement(helpers, false),
                  number(2)));
    }
    return text.toString();
  }

  private String statement(int depth, boolean inLoop) {
    return switch (random.nextInt(depth == 0 ? 5 : 10)) {
      case 0 ->
          "%s %s= %s;\n"
              .formatted(pick(VARIABLES), pick("+", "-", "*", "^", "<<", ">>>"), number(2));
      case 1 -> "%s = (int) %s;\n".formatted(pick("a", "b", "field"), number(2));
      case 2 -> "table[%s] += %s;\n".formatted(random.nextInt(4), number(1));
      case 3 -> "if (%s) return %s;\n".formatted(condition(1), number(1));
      case 4 ->
          inLoop ? "if (%s) %s;\n".formatted(condition(1), pick("break", "continue")) : "b++;\n";
      case 5, 6 ->
          "if (%s) {\n%s} else {\n%s}\n"
              .formatted(condition(2), statement(depth - 1, inLoop), statement(depth - 1, inLoop));
      case 7 ->
          "for (int i%d = 0; i%1$d < (%s & 3); i%1$d++) {\n%s}\n"
              .formatted(loops++, pick(VARIABLES), statement(depth - 1, true));
      case 8 ->
          "switch ((int) %s & 3) {\ncase 0:\n%scase 2:\n%sbreak;\ndefault:\n%s}\n"
              .formatted(
                  number(1),
                  statement(0, inLoop),
                  statement(depth - 1, inLoop),
                  statement(0, inLoop));
      default -> statement(depth - 1, inLoop) + statement(depth - 1, inLoop);
    };
  }

  private String number(int depth) {
    return switch (random.nextInt(depth == 0 ? 3 : 11)) {
      case 0, 1 -> pick(VARIABLES);
      case 2 -> "(" + pick(LITERALS) + ")";
      case 3, 4 ->
          "(%s %s %s)"
              .formatted(
                  number(depth - 1), pick("+", "-", "*", "&", "|", ">>", ">>>"), number(depth - 1));
      case 5 -> "(%s %s (%s | 1))".formatted(number(depth - 1), pick("/", "%"), number(depth - 1));
      case 6 ->
          "(%s ? %s + 0L : %s + 0L)"
              .formatted(condition(depth - 1), number(depth - 1), number(depth - 1));
      case 7 -> "table[(int) %s & 3]".formatted(number(depth - 1));
      case 8 ->
          pick("(a++)", "(--b)", "(~a)", "(-c)", "Math.abs(a)", "Math.max(b, c)", "((short) c)");
      default ->
          helpers == 0
              ? "(small++)"
              : "h%d(b, (int) %s, c)".formatted(random.nextInt(helpers), number(depth - 1));
    };
  }

  private String condition(int depth) {
    return switch (random.nextInt(depth == 0 ? 1 : 4)) {
      case 0, 1 ->
          "(%s %s %s)".formatted(number(depth), pick("<", "<=", "==", "!=", ">"), number(0));
      case 2 ->
          "(%s %s %s)"
              .formatted(condition(depth - 1), pick("&&", "||", "^", "&"), condition(depth - 1));
      default -> "!" + condition(depth - 1);
    };
  }

  private String pick(String... choices) {
    return pick(List.of(choices));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
