package io.github.pitestfl.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

class DocumentTest {
  static Document document(String extension, String text) {
    return Document.of(Format.of("a." + extension).orElseThrow(), text, UTF_8);
  }

  private static List<String> listing(Document document) {
    return document.entries().stream()
        .map(it -> document.lineOf(it) + " " + it.key() + "=" + it.value())
        .toList();
  }

  private static Entry last(Document document, String key) {
    return document.definitions(key).stream().reduce((first, second) -> second).orElseThrow();
  }

  @Provide
  Arbitrary<String> propertiesText() {
    return Arbitraries.of(
            "a",
            "b",
            "é",
            "=",
            ":",
            " ",
            "\t",
            "\n",
            "\r\n",
            "\r",
            "#",
            "!",
            "\\\\",
            "\\=",
            "\\ ",
            "\\n",
            "\\u0041",
            "x\\\n",
            "y\\\r\n  ")
        .list()
        .ofMaxSize(25)
        .map(pieces -> String.join("", pieces));
  }

  @Provide
  Arbitrary<String> values() {
    return Arbitraries.of(
            "a", "7", " ", "é", "日", "😀", "\\", "\n", "#", ":", "=", "'", "\"", "<", "&", "-",
            "$1", "{0}")
        .list()
        .ofMaxSize(6)
        .map(pieces -> String.join("", pieces));
  }

  @Property(seed = "1", tries = 2000)
  void readsAnyPropertiesFileAsTheJdkDoes(@ForAll("propertiesText") String text)
      throws IOException {
    Map<Object, Object> ours = new HashMap<>();
    document("properties", text).entries().forEach(entry -> ours.put(entry.key(), entry.value()));
    assertThat(ours).isEqualTo(new HashMap<>(load(text)));
  }

  @Property(seed = "2", tries = 300)
  void writesAnyValueIntoPropertiesAndTouchesNothingElse(@ForAll("values") String value)
      throws IOException {
    Document document = document("properties", "a=1\r\nkey : old \\\r\n   er\r\nz 2");
    assertThat(load(document.withValue(last(document, "key"), value).orElseThrow()))
        .isEqualTo(Map.of("a", "1", "key", value, "z", "2"));
  }

  @Property(seed = "3", tries = 200)
  void writesAnyValueIntoYaml(@ForAll("values") String value) {
    Document document = document("yml", "a: 😀\nkey: old # why\nz: b\n");
    Map<String, Object> read =
        new Yaml().load(document.withValue(last(document, "key"), value).orElseThrow());
    assertThat(read).containsEntry("a", "😀").containsEntry("z", "b");
    assertThat(read.get("key")).hasToString(value);
  }

  @Test
  void knowsTheLineOfEachProperty() {
    String text = "\uFEFF# one \\\r\n! two\r\na = 1,\\\r\n    2\r\n\r\n  b\\ c:3\r\na 4\r\n";
    assertThat(listing(document("properties", text)))
        .containsExactly("3 a=1,2", "6 b c=3", "7 a=4");
  }

  @Test
  void readsUtf8AndLatin1Alike(@TempDir Path folder) throws IOException {
    for (var charset : List.of(UTF_8, ISO_8859_1)) {
      Document document =
          Document.read(Files.writeString(folder.resolve("a.properties"), "gruß=Grüße", charset));
      assertThat(listing(document)).containsExactly("1 gruß=Grüße");
      assertThat(document.charset()).isEqualTo(charset);
    }
  }

  @Test
  void flattensYamlAsSpringDoes() {
    String text =
        """
        base: &base
          size: &n 3
        app:
          <<: *base
          version: @project.version@
          tags: [a, 'b c']
          note: |
            text
        ---
        app.size: 4
        """;
    Document document = document("yaml", text);
    assertThat(listing(document))
        .containsExactly(
            "2 base.size=3",
            "2 app.size=3",
            "5 app.version=_project.version@",
            "6 app.tags[0]=a",
            "6 app.tags[1]=b c",
            "7 app.note=text\n",
            "10 app.size=4");
    assertThat(last(document, "app.size").document()).isEqualTo(1);
    assertThat(document.withValue(last(document, "base.size"), "5"))
        .contains(text.replace("&n 3", "&n 5"));
    assertThat(document.without(last(document, "app.note")))
        .contains(text.replace("  note: |\n    text\n", ""));
    assertThat(document.renamed(last(document, "app.note"), "app.notes"))
        .contains(text.replace("note:", "notes:"));
    assertThat(document.renamed(last(document, "app.note"), "web.note")).isEmpty();
  }

  @Test
  void namesXmlValuesByTheirPath() {
    String text =
        """
        <?xml version="1.0"?>
        <!-- <old>1</old> -->
        <config xmlns="urn:a">
          <pool size='4' note="a > b"/>
          <item><name>x &amp; y</name></item>
          <item>
            <name> <![CDATA[<z>]]> </name>
          </item>
        </config>
        """;
    Document document = document("xml", text);
    assertThat(listing(document))
        .containsExactly(
            "4 pool[@size]=4", "4 pool[@note]=a > b", "5 item(0).name=x & y", "7 item(1).name=<z>");
    assertThat(document.withValue(last(document, "pool[@size]"), "<5"))
        .contains(text.replace("'4'", "'&lt;5'"));
  }

  @Test
  void readsXmlPropertiesWithoutLoadingWhatTheyReferTo(@TempDir Path folder) throws IOException {
    Path dtd = Files.writeString(folder.resolve("properties.dtd"), "this would not parse");
    Document document =
        document(
            "xml",
            "<!DOCTYPE properties SYSTEM \""
                + dtd.toUri()
                + "\">\n<properties>\n<entry key=\"a.b\">1</entry>\n</properties>");
    assertThat(listing(document)).containsExactly("3 a.b=1");
  }

  @Test
  void saysWhereAMalformedFileGoesWrongWithoutQuotingIt() {
    assertThat(document("yml", "a: 1\npassword: x: y\n").problem()).isEqualTo("bad YAML on line 2");
    assertThat(document("xml", "<a>\n<b></a>").problem()).isEqualTo("bad XML on line 2");
    assertThat(document("properties", "a=C:\\users").problem()).contains("Malformed");
  }

  private static Properties load(String text) throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(text));
    return properties;
  }

  @Test
  void findsYamlValuesAfterCharactersThatTakeTwoChars() {
    Document document = document("yml", "a: 😀😀\nb: 😀 two");
    assertThat(document.entries())
        .map(entry -> entry.literal().of(document.text()))
        .containsExactly("😀😀", "😀 two");
  }
}
