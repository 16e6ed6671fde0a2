package io.github.pitestfl.mutate;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.source.Conditions;
import io.github.pitestfl.source.Sources;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Finds the mutations of the project's code, line by line. */
public final class Mutators {
  private static final List<Mutator> ALL =
      List.of(
          new WholeConditions(),
          new Operands(),
          new Arithmetic(),
          new Constants(),
          new Statements(),
          new Calls(),
          new Variables(),
          new Escapes(),
          new ExpectedValues(),
          new Guards(),
          new Wraps());

  /** Every edit's operator is one of these. */
  public static final List<String> OPERATORS =
      List.of(
          "negate-condition",
          "boundary",
          "drop-operand",
          "constant",
          "arithmetic",
          "remove-call",
          "remove-assignment",
          "unwrap",
          "widen",
          "expected-value",
          "null-safe",
          "equality",
          "connective",
          "force-condition",
          "swap-arguments",
          "variable",
          "sibling",
          "overload",
          "entry-guard",
          "default-value",
          "guard",
          "catch",
          "drop-term",
          "off-by-one",
          "increment",
          "invert-negative",
          "negate-operand",
          "relational",
          "helper",
          "copy",
          "wrap",
          "argument",
          "add-assignment",
          "add-throw",
          "add-return",
          "return",
          "call-result");

  private final Classes classes;
  private final Sources sources;
  private final Symptoms symptoms;
  private final Utilities utilities;
  private final Map<String, Optional<Conditions>> conditions = new HashMap<>();
  private final Map<String, Optional<Body>> bodies = new HashMap<>();

  public Mutators(Classes classes, Sources sources, Symptoms symptoms) {
    this.classes = classes;
    this.sources = sources;
    this.symptoms = symptoms;
    this.utilities = new Utilities(classes);
  }

  /**
   * @param className internal name
   * @param method name and descriptor
   * @param block counted from 0 in the method
   */
  public List<Mutation> of(String className, String method, int block) {
    Body body =
        bodies
            .computeIfAbsent(className + "." + method, key -> body(className, method))
            .orElse(null);
    if (body == null) {
      return List.of();
    }
    for (int at = body.layout.starts().get(block);
        at < body.layout.size() && body.layout.block(at) == block;
        at++) {
      if (body.opcode(at) >= 0 && body.flow.depth(at) >= 0) {
        for (Mutator mutator : ALL) {
          mutator.mutate(body, at);
        }
      }
    }
    return body.drain();
  }

  private Optional<Body> body(String className, String signature) {
    ClassNode owner = classes.tree(className);
    MethodNode method = classes.method(className, signature);
    String file = sources.fileOf(owner);
    Conditions parsed =
        conditions
            .computeIfAbsent(file, name -> sources.parse(name).map(Conditions::new))
            .orElse(null);
    try {
      return Optional.of(
          new Body(
              classes,
              owner,
              method,
              symptoms,
              utilities,
              sources.lines(file).orElse(List.of()),
              parsed));
    } catch (AnalyzerException notVerifiable) {
      return Optional.empty();
    }
  }
}
