package io.github.pitestfl.config;

import static io.github.pitestfl.config.DocumentTest.document;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  private static Secrets of(String extension, String text) {
    return new Secrets(
        List.of(document(extension, text)),
        name -> Map.of("DB_PASS", "from-outside").getOrDefault(name, ""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "db.password",
        "DB_PASSWORD",
        "dbpassword",
        "mail.pwd",
        "oauth.clientSecret",
        "auth-token",
        "api.key",
        "apiKey",
        "jwt.signing-key",
        "password.admin",
        "secrets[0]"
      })
  void hidesTheValueOfACredential(String key) {
    assertThat(of("properties", key + "=tr0ub4dor").apply("refused <tr0ub4dor>"))
        .isEqualTo("refused <****>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "password.min-length=12",
        "token.expiry=30m",
        "sort.key=name",
        "error.password.short=Too short",
        "token.header=X-Auth",
        "bypass=never"
      })
  void leavesSettingsAboutCredentials(String line) {
    assertThat(of("properties", line).apply(line)).isEqualTo(line);
  }

  @Property(seed = "1", tries = 300)
  void aLongSecretSurvivesInNoText(
      @ForAll @AlphaChars @StringLength(min = 8, max = 30) String secret,
      @ForAll String before,
      @ForAll String after) {
    assertThat(of("properties", "secret=" + secret).apply(before + secret + after))
        .doesNotContain(secret);
  }

  @Test
  void hidesAShortSecretOnlyAsAWord() {
    assertThat(of("properties", "password=sa").apply("message for 'sa'"))
        .isEqualTo("message for '****'");
  }

  @Test
  void seesThroughTheWayJUnit4ShowsADifference() {
    Secrets secrets =
        of("properties", "password=hunter2\ntoken=0123456789abcdefghijklmnopqrstuvwxyz");
    assertThat(secrets.apply("but was:<hunter[2]>")).isEqualTo("but was:<****]>");
    assertThat(secrets.apply("but was:<...fghijklmnopqrstuvwxy[z]>"))
        .isEqualTo("but was:<...****]>");
  }

  @Test
  void hidesWhatIsLeftOfASecretThatAMessageCutsShort() {
    assertThat(of("properties", "password=tr0ub4dor").apply("was tr0ub... or ...4dor"))
        .isEqualTo("was ****... or ...****");
  }

  @Test
  void hidesCredentialsInsideUrls() {
    Secrets secrets = of("properties", "db=postgres://shop:s3cr3t@db.example.com/shop");
    assertThat(secrets.apply("postgres://shop:s3cr3t@db.example.com/shop"))
        .isEqualTo("postgres://****@db.example.com/shop");
    assertThat(secrets.apply("bad password s3cr3t")).isEqualTo("bad password ****");
    assertThat(secrets.apply("jdbc:h2:mem:a;PASSWORD=other;X=1"))
        .isEqualTo("jdbc:h2:mem:a;PASSWORD=****;X=1");
  }

  @Test
  void followsPlaceholders() {
    Secrets secrets =
        of("properties", "a.password=${DB_PASS:fallback}\nb.password=${shared}\nshared=elsewhere");
    assertThat(secrets.apply("from-outside fallback elsewhere DB_PASS"))
        .isEqualTo("**** **** **** DB_PASS");
  }

  @Test
  void hidesEachSourceLineOfALongValue() {
    assertThat(of("yml", "cert: |\n  -----BEGIN PRIVATE KEY-----\n  TUlJRXZ\n").apply("  TUlJRXZ"))
        .isEqualTo("  ****");
    assertThat(
            of("properties", "password=p\\u00e4ss\\\n  w0rt").apply("password=p\\u00e4ss\\ w0rt"))
        .isEqualTo("password=****\\ ****");
  }

  @Test
  void hidesSecretsInAFileThatCannotBeParsed() {
    assertThat(of("yml", "a: [\npassword: \"tr0ub4dor\"\n").apply("near tr0ub4dor"))
        .isEqualTo("near ****");
  }

  @Test
  void hidesTheValueOfAnXmlNameAndValuePair() {
    Secrets secrets =
        of(
            "xml",
            "<beans><property name=\"password\" value=\"tr0ub4dor\"/><property name=\"a.token\">xyzzy</property></beans>");
    assertThat(secrets.apply("password tr0ub4dor xyzzy")).isEqualTo("password **** ****");
  }
}
