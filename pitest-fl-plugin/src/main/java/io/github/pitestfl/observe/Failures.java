package io.github.pitestfl.observe;

import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.protocol.Thrown;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Reads from a failure what the test wanted. */
public final class Failures {
  private static final String CLASS = "(?:class )?([\\w.$]+)";
  private static final List<Pattern> EXPECTED_EXCEPTION =
      Stream.of(
              "[Ee]xpected " + CLASS + " to be thrown",
              "Expected exception: " + CLASS,
              "[Uu]nexpected exception(?: type thrown)?\\W+expected:? ?<" + CLASS + ">",
              "should have thrown an exception of type " + CLASS,
              "Expected test to throw \\(?an instance of " + CLASS)
          .map(Pattern::compile)
          .toList();
  private static final List<Pattern> MISMATCH =
      Stream.of(
              "expected(?: same)?: ?(?:[\\w.$@]+)?<(?<expected>.*)> (?:but was|was not): ?(?:[\\w.$@]+)?<(?<actual>.*)>",
              "expected (?<expected>null), but was:<(?<actual>.*)>",
              "expected \\[(?<expected>.*)] but found \\[(?<actual>.*)]",
              "expected: \"?(?<expected>.*?)\"?\\s+but was: \"?(?<actual>.*?)\"?\\s*$",
              "Expected: (?:is )?[<\"](?<expected>.*)[>\"]\\s+but: was [<\"](?<actual>.*)[>\"]")
          .map(pattern -> Pattern.compile(pattern, Pattern.DOTALL))
          .toList();

  private Failures() {}

  /** Its frames name no sites yet. */
  public static Failure of(Classes classes, Thrown thrown) {
    String exception =
        firstMatch(EXPECTED_EXCEPTION, thrown.message)
            .map(match -> match.group(1))
            .or(() -> caughtAround(classes, thrown))
            .orElse(null);
    Sides values = exception == null ? sides(thrown) : new Sides(null, null);
    return new Failure(
        thrown.type, thrown.message, frames(thrown), values.expected, values.actual, exception);
  }

  /** The two sides of a failed comparison; both null where there was none. */
  public record Sides(@Nullable String expected, @Nullable String actual) {}

  public static Sides sides(Thrown thrown) {
    if (thrown.expected != null && thrown.actual != null) {
      return new Sides(thrown.expected, thrown.actual);
    }
    return firstMatch(MISMATCH, thrown.message)
        .map(match -> new Sides(match.group("expected"), match.group("actual")))
        .orElse(new Sides(null, null));
  }

  private static Optional<Matcher> firstMatch(List<Pattern> patterns, String message) {
    return patterns.stream()
        .map(pattern -> pattern.matcher(message))
        .filter(Matcher::find)
        .findFirst();
  }

  /** In {@code try { call(); fail(); } catch (X e)}, the test wanted an X. */
  private static Optional<String> caughtAround(Classes classes, Thrown thrown) {
    List<StackFrame> frames = framesInTests(classes, thrown);
    if (frames.isEmpty() || !isAssertion(classes, thrown) || sides(thrown).expected != null) {
      return Optional.empty();
    }
    StackFrame frame = frames.get(frames.size() - 1);
    for (MethodNode method : classes.tree(frame.className().replace('.', '/')).methods) {
      for (TryCatchBlockNode block :
          method.name.equals(frame.method())
              ? method.tryCatchBlocks
              : List.<TryCatchBlockNode>of()) {
        if (block.type != null
            && !block.type.equals("java/lang/Throwable")
            && covers(block, frame.line())) {
          return Optional.of(block.type.replace('/', '.'));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean covers(TryCatchBlockNode block, int line) {
    for (AbstractInsnNode each = block.start;
        each != null && !each.equals(block.end);
        each = each.getNext()) {
      if (each instanceof LineNumberNode number && number.line == line) {
        return true;
      }
    }
    return false;
  }

  public static boolean isAssertion(Classes classes, Thrown thrown) {
    return classes.isSubtype(thrown.type.replace('.', '/'), "java/lang/AssertionError");
  }

  public static List<StackFrame> frames(Thrown thrown) {
    return thrown
        .frames
        .lines()
        .map(line -> line.split("\t"))
        .map(parts -> new StackFrame(parts[0], parts[1], Integer.parseInt(parts[2]), null))
        .toList();
  }

  /** Where the test stood, from the test method inwards. */
  public static List<StackFrame> framesInTests(Classes classes, Thrown thrown) {
    List<StackFrame> frames = new ArrayList<>();
    List<StackFrame> all = frames(thrown);
    for (int at = all.size() - 1; at >= 0; at--) {
      StackFrame frame = all.get(at);
      // Further in lie the frames of the causes, which begin with the test method again.
      if (!frames.isEmpty()
          && frame.method().equals(frames.get(0).method())
          && frame.className().equals(frames.get(0).className())) {
        break;
      }
      if (classes.testNames().contains(frame.className().replace('.', '/'))) {
        frames.add(frame);
      }
    }
    return frames;
  }
}
