package io.github.pitestfl.mutate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.tree.MethodInsnNode;

/** The slips that people make in a regular expression: a quantifier, an anchor, an alternative. */
final class Regexes {
  private static final int MOST = 12;
  private static final Set<String> TAKE_ONE =
      Set.of("compile", "matches", "replaceAll", "replaceFirst", "split");
  private static final Map<Character, List<String>> OTHERS =
      Map.of(
          '?', List.of(""),
          '*', List.of("+", ""),
          '+', List.of("*", ""),
          '^', List.of(""),
          '$', List.of(""),
          '.', List.of("\\."),
          '|', List.of("\\|"));

  private Regexes() {}

  /** None unless the constant goes to a method that takes a regular expression. */
  static List<String> variants(Body body, int at, String regex) {
    if (!(body.flow.user(at).orElse(null) instanceof MethodInsnNode call
        && TAKE_ONE.contains(call.name))) {
      return List.of();
    }
    List<String> variants = new ArrayList<>();
    for (int nth = 0; nth < regex.length(); nth += regex.charAt(nth) == '\\' ? 2 : 1) {
      for (String other : OTHERS.getOrDefault(regex.charAt(nth), List.of())) {
        variants.add(regex.substring(0, nth) + other + regex.substring(nth + 1));
      }
    }
    variants.addAll(List.of("^" + regex, regex + "$", regex + "+", "(?i)" + regex, "(?s)" + regex));
    return variants.stream().limit(MOST).toList();
  }
}
