package io.github.pitestfl.bench.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** The cases, as changes to published releases: {@code cases.json}. */
record Manifest(Map<String, Subject> subjects, List<Case> cases) {

  /**
   * A release that is green on its own tests.
   *
   * @param excludedTests {@code Class} or {@code Class#method}, with the reason
   * @param keptAbstract excluded classes that other tests need in order to compile
   */
  record Subject(
      String coordinates,
      List<String> dependencies,
      List<String> testDependencies,
      int release,
      String encoding,
      List<String> excludedResources,
      Map<String, String> excludedTests,
      List<String> keptAbstract) {}

  /** One small change put back as it was in an older release. */
  record Case(
      String id,
      String subject,
      String olderVersion,
      String file,
      List<Reversal> edits,
      boolean omission,
      List<Integer> faultyLines,
      List<String> faultyMethods,
      List<String> failingTests) {

    Fault fault(boolean fixed) {
      return new Fault(
          id, subject, file, omission, faultyLines, faultyMethods, failingTests, fixed);
    }
  }

  /** Each range is its first and last line, from 1; {@code [n, n-1]} is empty. */
  record Reversal(List<Integer> replace, List<Integer> withOlder) {}

  static Manifest bundled() throws IOException {
    return Json.parse(
        IOUtils.toString(Manifest.class.getResource("cases.json"), UTF_8), Manifest.class);
  }

  Case find(String id) {
    return cases.stream()
        .filter(each -> each.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new Refusal("unknown case " + id + "; see materialize --list"));
  }

  Subject subjectOf(Case wanted) {
    Subject subject = subjects.get(wanted.subject());
    if (subject == null) {
      throw new Refusal(
          wanted.id() + " names the subject " + wanted.subject() + ", which the manifest lacks");
    }
    return subject;
  }
}
