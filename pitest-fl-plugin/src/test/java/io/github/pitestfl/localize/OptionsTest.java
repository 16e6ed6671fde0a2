package io.github.pitestfl.localize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Properties;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  @Test
  void defaultsNeedNoSetting() {
    Options options = Options.from(List.of(layer("unrelated", "value")));

    assertThat(options.full()).isFalse();
    assertThat(options.failBuild()).isTrue();
    assertThat(options.timeLimit()).isNull();
    assertThat(options.workers()).isEqualTo(Runtime.getRuntime().availableProcessors());
  }

  @Test
  void aLaterLayerOverridesAnEarlierOne() {
    Options options =
        Options.from(
            List.of(
                layer("fl.workers", "nonsense"),
                layer("fl.mode", " full "),
                layer("fl.workers", "3")));

    assertThat(options.workers()).isEqualTo(3);
    assertThat(options.full()).isTrue();
  }

  @Test
  void mutatorsAreAList() {
    assertThat(Options.from(List.of(layer("fl.mutators", "boundary , constant"))).mutators())
        .containsExactlyInAnyOrder("boundary", "constant");
  }

  @ParameterizedTest
  @CsvSource({
    "fl.mode, FULL",
    "fl.failBuild, no",
    "fl.timeLimit, -1",
    "fl.timeLimit, 5m",
    "fl.testTimeout, 0.0",
    "fl.workers, 0",
    "fl.workers, 99999999999",
    "fl.since, --output=x",
    "fl.tests, ''",
    "fl.mutators, 'boundary,'"
  })
  void aMalformedValueIsAnErrorThatListsTheOptions(String name, String value) {
    assertThatThrownBy(() -> Options.from(List.of(layer(name, value))))
        .isInstanceOf(UsageException.class)
        .hasMessageContainingAll(
            name + " cannot be '" + value + "'", "fl.mode: fast or full", "fl.workers");
  }

  @Property(seed = "1", tries = 200)
  void secondsAreReadToTheMillisecond(
      @ForAll @IntRange(max = 999_999_999) int millis, @ForAll boolean unit) {
    String text =
        String.format(Locale.ROOT, "%d.%03d%s", millis / 1000, millis % 1000, unit ? "s" : "");

    assertThat(Options.from(List.of(layer("fl.timeLimit", text))).timeLimit()).hasMillis(millis);
  }

  @Property(seed = "1", tries = 200)
  void anUnknownNameIsAnError(@ForAll @StringLength(max = 12) String name) {
    assertThatThrownBy(() -> Options.from(List.of(layer("fl.x" + name, "1"))))
        .isInstanceOf(UsageException.class)
        .hasMessageStartingWith("There is no option fl.x");
  }

  private static Properties layer(String name, String value) {
    Properties layer = new Properties();
    layer.setProperty(name, value);
    return layer;
  }
}
