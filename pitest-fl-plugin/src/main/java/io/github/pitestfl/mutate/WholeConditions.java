package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ISTORE;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import io.github.pitestfl.source.Syntax;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Negates a whole source condition, however many jumps it is, and swaps its one connective. */
final class WholeConditions implements Mutator {
  @Override
  public void mutate(Body body, int at) {
    if (!body.jumps.isWritten(at) || body.jumps.condition(at).get(0) != at) {
      return;
    }
    List<Integer> jumps = body.jumps.condition(at);
    int last = jumps.get(jumps.size() - 1);
    // A new way out of the condition would pass by a variable that it assigns.
    if (IntStream.range(at, last)
        .anyMatch(i -> body.opcode(i) >= ISTORE && body.opcode(i) <= ASTORE)) {
      return;
    }
    String text = body.jumps.operand(at).map(each -> Syntax.text(each.condition())).orElse("");
    String quoted = text.isEmpty() ? "the condition" : "`" + text + "`";
    body.add(
        at,
        new Edit("negate-condition", Target.CONDITION, text, "!($0)", "negating " + quoted),
        jumps.stream()
            .flatMap(jump -> swapExits(body, jump, last).stream())
            .toArray(Splice[]::new));
    if (jumps.size() == 2) {
      swapConnective(body, at, last, text);
    }
  }

  /** A condition has two exits: the target of its last jump, and the instruction after that. */
  private static Optional<Splice> swapExits(Body body, int jump, int last) {
    int opcode = body.opcode(jump);
    int target = body.target(jump);
    if (jump == last) {
      return Optional.of(Splice.instead(jump, code -> code.jump(Jumps.inverse(opcode), target)));
    }
    if (target > jump && target <= last) {
      return Optional.empty();
    }
    int other = otherExit(body, jump, last);
    return Optional.of(Splice.instead(jump, code -> code.jump(opcode, other)));
  }

  private static void swapConnective(Body body, int first, int last, String text) {
    boolean and = text.contains("&&");
    if (and != text.contains("||")) {
      String from = and ? "&&" : "||";
      String to = and ? "||" : "&&";
      int other = otherExit(body, first, last);
      body.replace(
          first,
          new Edit(
              "connective",
              Target.OPERATION,
              from,
              "$1 " + to + " $2",
              "changing `" + from + "` to `" + to + "`"),
          code -> code.jump(Jumps.inverse(body.opcode(first)), other));
    }
  }

  private static int otherExit(Body body, int jump, int last) {
    int taken = body.target(last);
    return destination(body, body.target(jump)) == destination(body, taken) ? last + 1 : taken;
  }

  /** The compiler aims a jump past any {@code goto} that it would land on. */
  private static int destination(Body body, int label) {
    int at = body.next(label);
    for (Set<Integer> seen = new HashSet<>(); body.opcode(at) == GOTO && seen.add(at); ) {
      at = body.next(body.target(at));
    }
    return at;
  }
}
