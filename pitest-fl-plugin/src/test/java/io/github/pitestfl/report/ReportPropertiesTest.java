package io.github.pitestfl.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class ReportPropertiesTest {

  @Property(seed = "6", tries = 2000)
  void noSentenceBecomesMarkdownOtherThanCode(@ForAll("markup") String sentence) {
    String html = TextFormatsTest.html("Note: " + MarkdownReport.prose(sentence));

    assertThat(html.replaceAll("</?code>", "")).matches("<p>[^<\n]*</p>\n");
  }

  @Property(seed = "6", tries = 300)
  void visibleTextIsOneLineWithoutControls(@ForAll String text) {
    assertThat(Text.visible(text)).doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");
  }

  @Property(seed = "6", tries = 300)
  void packedRunsHoldExactlyTheirTests(@ForAll List<@IntRange(max = 60) Integer> tests) {
    List<Integer> runs = PageMatrix.runs(tests);

    List<Integer> unpacked = new ArrayList<>();
    for (int i = 0, end = 0; i < runs.size(); i += 2) {
      int start = end + runs.get(i);
      end = start + runs.get(i + 1);
      IntStream.range(start, end).forEach(unpacked::add);
    }
    assertThat(unpacked).isEqualTo(tests.stream().distinct().sorted().toList());
  }

  @Provide
  Arbitrary<String> markup() {
    return Arbitraries.of("`", "``", "\\", " ", "\n", "a", "<b>", "*a*", "_a_", "[a](b)", "# ", "&")
        .list()
        .ofMaxSize(10)
        .map(parts -> String.join("", parts));
  }
}
