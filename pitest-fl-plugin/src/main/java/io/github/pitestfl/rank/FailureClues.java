package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trace;
import io.github.pitestfl.evidence.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Clues from each failing test's name, stack and slice. */
final class FailureClues {
  private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\d+");
  private static final Set<String> EMPTY_WORDS = Set.of("test", "get", "is", "to");

  private FailureClues() {}

  static void collect(Inquiry inquiry) {
    Map<Integer, Double> onStack = new HashMap<>();
    for (Trace trace : inquiry.traces()) {
      TestCase test = inquiry.index().evidence().tests().get(trace.test());
      slice(inquiry, trace);
      namesakes(inquiry, trace.test(), test.id());
      Failure failure = test.failure();
      if (failure != null) {
        stack(inquiry, failure, onStack);
      }
    }
    inquiry.addToMethods(Clue.STACK_NEARBY, onStack);
  }

  /** Where there is no slice, what ran for the failing assertion stands in for it. */
  private static void slice(Inquiry inquiry, Trace trace) {
    for (int site : trace.slice().isEmpty() ? trace.lastStep() : trace.slice()) {
      inquiry.addShare(site, Clue.SLICE, 1);
    }
    trace
        .dataSlice()
        .forEach(
            site -> inquiry.explain(site, Clue.SLICE, "a value from here flows into the failure"));
  }

  private static void namesakes(Inquiry inquiry, int test, String id) {
    Set<String> ofTest = words(id.substring(id.indexOf('#') + 1));
    Map<String, Double> shared = new HashMap<>();
    for (int site : inquiry.sites()) {
      String name = inquiry.index().site(site).methodName();
      if (name != null && inquiry.index().executes(test, site)) {

        double share =
            shared.computeIfAbsent(
                name,
                unused ->
                    words(name).stream()
                        .mapToInt(word -> ofTest.contains(word) ? 1 : 0)
                        .average()
                        .orElse(0));
        inquiry.addShare(site, Clue.NAMESAKE, share);
        if (share == 1) {
          inquiry.explain(site, Clue.NAMESAKE, "a failing test is named after `" + name + "`");
        }
      }
    }
  }

  private static Set<String> words(String name) {
    return WORD.matcher(name)
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .filter(word -> !EMPTY_WORDS.contains(word))
        .collect(Collectors.toSet());
  }

  /** A {@code throw} statement only reports what another line did, so it does not count. */
  private static void stack(Inquiry inquiry, Failure failure, Map<Integer, Double> onStack) {
    List<Integer> sites =
        failure.stack().stream().map(StackFrame::site).filter(Objects::nonNull).distinct().toList();
    String type = failure.type().substring(failure.type().lastIndexOf('.') + 1);
    int depth = 0;
    for (int site : sites) {
      if (!inquiry.index().site(site).has(Trait.THROW)) {
        double nearness = 1.0 / ++depth;
        inquiry.addShare(site, Clue.STACK, nearness * nearness);
        onStack.merge(site, nearness / inquiry.tests().size(), Double::sum);
      }
      inquiry.explain(
          site,
          Clue.STACK,
          "the " + type + (site == sites.get(0) ? " arises here" : " passes through here"));
    }
  }
}
