package io.github.pitestfl.mutate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Calls an overload: with some arguments left out, or with one or two more from the scope. */
final class Overloads {
  private static final int MOST_OVERLOADS = 4;
  private static final int MOST_FILLINGS = 4;

  private Overloads() {}

  static void offer(Call call) {
    // A constructor that calls another of its own class could end up calling itself.
    boolean chains = call.constructs() && call.at() < call.body().flow.firstAfterSuper();
    int arity = call.arguments().size();
    call.body().scope.methodsOf(call.node().owner).stream()
        .filter(
            other -> other.name.equals(call.node().name) && !other.desc.equals(call.node().desc))
        .filter(other -> call.isAsStatic(other) && !call.isSuper())
        .filter(other -> call.body().scope.fits(Type.getReturnType(other.desc), call.result()))
        .filter(other -> Math.abs(Type.getArgumentCount(other.desc) - arity) <= (chains ? 1 : 2))
        .map(other -> Map.entry(other, sources(call, other)))
        .filter(each -> isNear(each.getValue(), arity))
        .sorted(Comparator.comparingInt(each -> Math.abs(each.getValue().size() - arity)))
        .limit(MOST_OVERLOADS)
        .forEach(each -> offer(call, each.getKey(), each.getValue()));
  }

  /** For each parameter of the overload, the argument that fits it, or -1. */
  private static List<Integer> sources(Call call, MethodNode overload) {
    List<Integer> sources = new ArrayList<>();
    List<Type> given = call.arguments();
    for (Type parameter : Type.getArgumentTypes(overload.desc)) {
      sources.add(
          IntStream.range(0, given.size())
              .filter(
                  nth ->
                      !sources.contains(nth) && call.body().scope.fits(given.get(nth), parameter))
              .findFirst()
              .orElse(-1));
    }
    return sources;
  }

  /** Arguments are added, or left out, or one is replaced: anything else is a different call. */
  private static boolean isNear(List<Integer> sources, int arity) {
    int added = Collections.frequency(sources, -1);
    return added == 0
        ? sources.size() < arity
        : sources.size() - added == arity || (added == 1 && sources.size() == arity && arity <= 2);
  }

  private static void offer(Call call, MethodNode overload, List<Integer> sources) {
    Type[] parameters = Type.getArgumentTypes(overload.desc);
    Set<List<String>> seen = new HashSet<>();
    for (int filling = 0; filling < MOST_FILLINGS; filling++) {
      Map<Integer, Term> added = new TreeMap<>();
      List<String> names = new ArrayList<>();
      for (int nth = 0; nth < parameters.length; nth++) {
        if (sources.get(nth) >= 0) {
          names.add("$" + (sources.get(nth) + 1));
        } else {
          List<Term> values = values(call, parameters[nth]);
          Term value = values.get((filling + added.size()) % values.size());
          added.put(nth, value);
          names.add(value.text());
        }
      }
      if (seen.add(names)) {
        call.replace(
            "overload",
            call.with(names),
            words(call, added.values(), parameters.length),
            code -> {
              List<Runnable> given = code.stash(call.arguments());
              for (int nth = 0; nth < parameters.length; nth++) {
                Term value = added.get(nth);
                if (value == null) {
                  given.get(sources.get(nth)).run();
                } else {
                  value.push().accept(code);
                }
              }
              call.body().scope.call(call.node().owner, overload).accept(code);
            });
      }
    }
  }

  private static List<Term> values(Call call, Type type) {
    List<Term> values =
        new ArrayList<>(call.body().scope.variables(call.at(), type).stream().limit(2).toList());
    switch (type.getClassName()) {
      case "java.util.Locale" -> values.add(constant("java/util/Locale", "ROOT", type));
      case "java.nio.charset.Charset" ->
          values.add(constant("java/nio/charset/StandardCharsets", "UTF_8", type));
      default -> values.addAll(Term.defaults(type));
    }
    return values;
  }

  private static Term constant(String owner, String name, Type type) {
    return new Term(
        owner.replace('/', '.') + "." + name,
        type,
        code -> code.getstatic(owner, name, type.getDescriptor()));
  }

  private static String words(Call call, Collection<Term> added, int arity) {
    if (added.isEmpty()) {
      return "calling `"
          + call.name()
          + "` with "
          + arity
          + " of its "
          + call.arguments().size()
          + " arguments";
    }
    return (arity > call.arguments().size() ? "also passing `" : "instead passing `")
        + added.stream().map(Term::text).collect(Collectors.joining(", "))
        + "` to `"
        + call.name()
        + "`";
  }
}
