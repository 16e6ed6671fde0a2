package io.github.pitestfl.rank;

import io.github.pitestfl.evidence.Failure;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.TestCase;
import io.github.pitestfl.evidence.Trace;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Clues from each failing test's name, stack and trace. */
final class FailureClues {
  private FailureClues() {}

  static void collect(Inquiry inquiry) {
    for (Trace trace : inquiry.traces()) {
      TestCase test = inquiry.index().evidence().tests().get(trace.test());
      steps(inquiry, trace);
      trace.slice().forEach(site -> inquiry.addShare(site, Clue.SLICE, 1));
      for (int site : trace.dataSlice()) {
        inquiry.addShare(site, Clue.DATA_SLICE, 1);
        inquiry.explain(site, Clue.DATA_SLICE, "a value from here flows into the failure");
      }
      namesakes(inquiry, trace.test(), test.id());
      Failure failure = test.failure();
      if (failure != null) {
        stack(inquiry, failure);
        missingThrow(inquiry, trace, failure);
      }
    }
  }

  private static void steps(Inquiry inquiry, Trace trace) {
    Set<Integer> earlier = new HashSet<>(trace.earlier());
    for (int site : trace.lastStep()) {
      inquiry.addShare(site, Clue.LAST_STEP, 1);
      if (!earlier.contains(site)) {
        inquiry.addShare(site, Clue.ONLY_LAST_STEP, 1);
      }
    }
  }

  private static void namesakes(Inquiry inquiry, int test, String id) {
    String testName = id.substring(id.indexOf('#') + 1).toLowerCase(Locale.ROOT);
    for (int site : inquiry.sites()) {
      String method = inquiry.index().site(site).method();
      if (method != null && inquiry.index().executes(test, site)) {
        String name = method.substring(0, method.indexOf('('));
        if (name.length() > 2 && testName.contains(name.toLowerCase(Locale.ROOT))) {
          inquiry.addShare(site, Clue.NAMESAKE, 1);
          inquiry.explain(site, Clue.NAMESAKE, "a failing test is named after `" + name + "`");
        }
      }
    }
  }

  private static void stack(Inquiry inquiry, Failure failure) {
    List<Integer> sites =
        failure.stack().stream().map(StackFrame::site).filter(Objects::nonNull).distinct().toList();
    String type = failure.type().substring(failure.type().lastIndexOf('.') + 1);
    for (int depth = 0; depth < sites.size(); depth++) {
      inquiry.addShare(sites.get(depth), Clue.STACK, 1.0 / (depth + 1));
      inquiry.explain(
          sites.get(depth),
          Clue.STACK,
          "the " + type + (depth == 0 ? " arises here" : " passes through here"));
    }
  }

  private static void missingThrow(Inquiry inquiry, Trace trace, Failure failure) {
    if (failure.expectedException() != null) {
      for (int site : trace.entered()) {
        inquiry.addShare(site, Clue.MISSING_THROW, 1);
        inquiry.explain(
            site,
            Clue.MISSING_THROW,
            "the call that should throw " + failure.expectedException() + " starts here");
      }
    }
  }
}
