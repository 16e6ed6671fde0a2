package io.github.pitestfl.bench.speed;

import io.github.pitestfl.bench.speed.StockMatrix.Row;
import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.evidence.Mutant;
import io.github.pitestfl.evidence.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Finds, among our mutants, the one that makes the same change as one of PIT's default mutants. */
final class Counterparts {
  /** Those of our operators that make the changes of PIT's default mutators, among others. */
  static final List<String> OPERATORS =
      List.of(
          "negate-operand",
          "negate-condition",
          "boundary",
          "increment",
          "invert-negative",
          "remove-call",
          "arithmetic",
          "return",
          "constant");

  /** By the last word of PIT's description. */
  private static final Map<String, String> SYMBOLS =
      Map.of(
          "addition",
          "+",
          "subtraction",
          "-",
          "multiplication",
          "*",
          "division",
          "/",
          "Left",
          "<<",
          "Right",
          ">>",
          "AND",
          "&",
          "OR",
          "|");

  private static final Pattern RETURNED =
      Pattern.compile("replaced .* with (\\S+?)(?:\\.0[df]?)? for .*");

  private final Map<Place, List<Mutant>> mutants = new HashMap<>();

  private record Place(String method, int instruction) {}

  Counterparts(Evidence evidence) {
    for (Mutant mutant : evidence.mutants()) {
      Site site = evidence.sites().get(mutant.site());
      mutants
          .computeIfAbsent(
              new Place(site.className() + "#" + site.method(), mutant.instruction()),
              place -> new ArrayList<>())
          .add(mutant);
    }
  }

  Optional<Mutant> of(Row row) {
    return switch (row.mutator()) {
      // A jump that is a whole condition has no mutant as an operand.
      case "NegateConditionalsMutator" ->
          find(row, "negate-operand").or(() -> find(row, "negate-condition"));
      case "ConditionalsBoundaryMutator" -> find(row, "boundary");
      case "IncrementsMutator" -> find(row, "increment");
      case "InvertNegsMutator" -> find(row, "invert-negative");
      case "VoidMethodCallMutator" -> find(row, "remove-call");
      case "MathMutator" -> {
        String symbol = SYMBOLS.get(StringUtils.substringAfterLast(row.description(), ' '));
        yield find(row, row.index(), "arithmetic", to -> to.equals("$1 " + symbol + " $2"));
      }
      default -> returned(row);
    };
  }

  /** Where the method returns a literal, we change the literal, one instruction earlier. */
  private Optional<Mutant> returned(Row row) {
    Matcher description = RETURNED.matcher(row.description());
    if (!description.matches()) {
      return Optional.empty();
    }
    String value = description.group(1).replace("&quot;", "\"");
    Predicate<String> same =
        Pattern.compile("(?i)([\\w.]+\\.)?" + Pattern.quote(value) + "(\\(\\)|(\\.0)?[lfd]?)")
            .asMatchPredicate();
    return find(row, row.index(), "return", same)
        .or(() -> find(row, row.index() - 1, "constant", same));
  }

  private Optional<Mutant> find(Row row, String operator) {
    return find(row, row.index(), operator, to -> true);
  }

  private Optional<Mutant> find(Row row, int instruction, String operator, Predicate<String> to) {
    return mutants
        .getOrDefault(new Place(row.className() + "#" + row.method(), instruction), List.of())
        .stream()
        .filter(mutant -> mutant.edit().operator().equals(operator) && to.test(mutant.edit().to()))
        .findFirst();
  }
}
