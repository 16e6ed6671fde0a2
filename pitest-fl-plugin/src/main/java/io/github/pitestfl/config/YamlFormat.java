package io.github.pitestfl.config;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** YAML, with keys flattened as Spring does: {@code a.b[0].c}. */
final class YamlFormat implements Format {
  /** An alias may refer to a node that holds it. */
  private static final int MAX_DEPTH = 20;

  /** Before Maven fills it in, {@code @project.version@} is not YAML. */
  private static final Pattern MAVEN_PLACEHOLDER = Pattern.compile("(?<=[:-] {1,20})@(?=\\S+@)");

  private static final Pattern ANCHOR_OR_TAG = Pattern.compile("(?:[&!]\\S*\\s+)*");
  private static final Pattern PLAIN =
      Pattern.compile("-?[\\p{L}\\d](?:[\\p{L}\\d ._/-]*[\\p{L}\\d])?");

  @Override
  public List<Entry> entries(String text) {
    List<Entry> entries = new ArrayList<>();
    String parsable = MAVEN_PLACEHOLDER.matcher(text).replaceAll("_");
    try {
      int[] offsets = offsetsOfCodePoints(text);
      int document = 0;
      for (Node root : new Yaml().composeAll(new StringReader(parsable))) {
        new Flattener(text, n -> offsets[n], document++, entries).add("", Span.NONE, root, 0);
      }
    } catch (MarkedYAMLException e) {
      // Its own message quotes the line, which may hold a secret.
      throw new IllegalArgumentException(
          "bad YAML on line " + (e.getProblemMark().getLine() + 1), e);
    } catch (YAMLException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    return entries;
  }

  @Override
  public String literal(String value, String old) {
    if (old.startsWith("'") && !value.contains("\n")) {
      return "'" + value.replace("'", "''") + "'";
    }
    String literal =
        !old.startsWith("\"") && PLAIN.matcher(value).matches() ? value : escaped(value);
    return old.isEmpty() ? " " + literal : literal;
  }

  @Override
  public String escaped(String value) {
    return '"' + StringEscapeUtils.escapeJava(value) + '"';
  }

  @Override
  public Optional<String> definition(String key, String value) {
    return Optional.of(key + ": " + literal(value, key));
  }

  /** SnakeYAML counts code points. The last offset is that of the text's end. */
  private static int[] offsetsOfCodePoints(String text) {
    return IntStream.rangeClosed(0, text.length())
        .filter(
            at ->
                at == 0
                    || at == text.length()
                    || !Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at)))
        .toArray();
  }

  private record Flattener(
      String text, IntUnaryOperator offsets, int document, List<Entry> entries) {
    void add(String key, Span name, Node node, int depth) {
      if (depth > MAX_DEPTH) {
        return;
      }
      if (node instanceof MappingNode mapping) {
        for (NodeTuple tuple : mapping.getValue()) {
          if (tuple.getKeyNode() instanceof ScalarNode part) {
            add(join(key, part.getValue()), span(part), tuple.getValueNode(), depth + 1);
          }
        }
      } else if (node instanceof SequenceNode sequence) {
        for (int i = 0; i < sequence.getValue().size(); i++) {
          add(key + "[" + i + "]", Span.NONE, sequence.getValue().get(i), depth + 1);
        }
      } else if (node instanceof ScalarNode scalar && !key.isEmpty()) {
        Span literal = span(scalar);
        entries.add(
            new Entry(key, scalar.getValue(), document, name, literal, lines(name, literal)));
      }
    }

    private static String join(String key, String part) {
      if (part.equals("<<")) {
        return key;
      }
      return key.isEmpty() || part.startsWith("[") ? key + part : key + "." + part;
    }

    private Span span(Node node) {
      int start = offsets.applyAsInt(node.getStartMark().getIndex());
      int end = offsets.applyAsInt(node.getEndMark().getIndex());
      String written = text.substring(start, end).stripTrailing();
      Matcher prefix = ANCHOR_OR_TAG.matcher(written);
      return new Span(start + (prefix.lookingAt() ? prefix.end() : 0), start + written.length());
    }

    /** The whole lines of a definition that starts its line. */
    private Span lines(Span name, Span literal) {
      int start = text.lastIndexOf('\n', name.start()) + 1;
      if (name.isEmpty()
          || literal.start() < name.end()
          || !text.substring(start, name.start()).isBlank()) {
        return Span.NONE;
      }
      int end = text.indexOf('\n', literal.end());
      return new Span(start, end < 0 ? text.length() : end + 1);
    }
  }
}
