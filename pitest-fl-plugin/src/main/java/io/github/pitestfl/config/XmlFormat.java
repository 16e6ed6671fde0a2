package io.github.pitestfl.config;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.translate.NumericEntityEscaper;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * XML. The format of {@code Properties.loadFromXML} has its own keys; in any other file they are
 * paths below the root, as in Commons Configuration: {@code a.b(1).c[@d]}.
 */
final class XmlFormat implements Format {
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?s)<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>|<![^>\\[]*+[>\\[]"
              + "|<(?<tag>(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')++)>");
  private static final Pattern REST_OF_LINE = Pattern.compile("[ \\t\\r]*\\n");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("(?s)\\s+(?<name>[^\\s=]+)\\s*=\\s*(?<quote>[\"'])(?<value>.*?)\\k<quote>");

  @Override
  public List<Entry> entries(String text) {
    Element root = parse(text);
    Walk walk = new Walk(text, root.getTagName().equals("properties"));
    walk.add("", root);
    walk.entries.sort(Comparator.comparingInt(entry -> entry.literal().start()));
    return walk.entries;
  }

  @Override
  public String literal(String value, String old) {
    return StringEscapeUtils.escapeXml10(value);
  }

  @Override
  public String escaped(String value) {
    return NumericEntityEscaper.above('~').translate(literal(value, ""));
  }

  private static Element parse(String text) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setExpandEntityReferences(false);
      DocumentBuilder builder = factory.newDocumentBuilder();
      // A DTD or entity that the file names is never fetched.
      builder.setEntityResolver((publicId, systemId) -> new InputSource(new StringReader("")));
      builder.setErrorHandler(new DefaultHandler());
      return builder
          .parse(new InputSource(new StringReader(text.replace("\uFEFF", ""))))
          .getDocumentElement();
    } catch (SAXParseException e) {
      throw new IllegalArgumentException("bad XML on line " + e.getLineNumber(), e);
    } catch (ParserConfigurationException | SAXException | IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** Follows the tags through the text in step with the tree, since DOM keeps no positions. */
  private static final class Walk {
    final List<Entry> entries = new ArrayList<>();
    private final String text;
    private final boolean properties;
    private final Matcher markup;

    Walk(String text, boolean properties) {
      this.text = text;
      this.properties = properties;
      this.markup = MARKUP.matcher(text);
    }

    void add(String path, Element element) {
      Span open = nextTag();
      boolean selfClosing = open.of(text).endsWith("/>");
      List<Element> children = children(element);
      Map<String, Long> namesakes =
          children.stream()
              .collect(Collectors.groupingBy(Element::getTagName, Collectors.counting()));
      Map<String, Integer> seen = new HashMap<>();
      for (Element child : children) {
        int nth = seen.merge(child.getTagName(), 1, Integer::sum) - 1;
        String index = namesakes.getOrDefault(child.getTagName(), 0L) > 1 ? "(" + nth + ")" : "";
        add((path.isEmpty() ? "" : path + ".") + child.getTagName() + index, child);
      }
      Span close = selfClosing ? new Span(open.end(), open.end()) : nextTag();
      Span content = new Span(open.end(), close.start());
      Span whole = withItsLines(new Span(open.start(), close.end()));
      Matcher attribute = ATTRIBUTE.matcher(text).region(open.start(), open.end());
      String value = element.getTextContent();
      if (properties && element.hasAttribute("key") && attribute.find()) {
        Span name = new Span(attribute.start("value"), attribute.end("value"));
        entries.add(new Entry(element.getAttribute("key"), value, 0, name, content, whole));
        return;
      }
      while (attribute.find()) {
        String name = attribute.group("name");
        if (!name.startsWith("xml") && !name.startsWith("xsi:")) {
          Span literal = new Span(attribute.start("value"), attribute.end("value"));
          Span all = new Span(attribute.start(), attribute.end());
          entries.add(
              new Entry(
                  path + "[@" + name + "]",
                  element.getAttribute(name),
                  0,
                  Span.NONE,
                  literal,
                  all));
        }
      }
      if (children.isEmpty() && !selfClosing && !path.isEmpty()) {
        entries.add(new Entry(path, value.strip(), 0, Span.NONE, stripped(content), whole));
      }
    }

    private Span nextTag() {
      while (markup.find()) {
        if (markup.group("tag") != null) {
          return new Span(markup.start(), markup.end());
        }
      }
      throw new IllegalArgumentException("its elements come from entities");
    }

    private Span stripped(Span span) {
      String written = span.of(text);
      int start = span.end() - written.stripLeading().length();
      return new Span(start, start + written.strip().length());
    }

    private Span withItsLines(Span span) {
      int start = span.start();
      while (start > 0
          && text.charAt(start - 1) != '\n'
          && Character.isWhitespace(text.charAt(start - 1))) {
        start--;
      }
      Matcher rest = REST_OF_LINE.matcher(text).region(span.end(), text.length());
      boolean alone = (start == 0 || text.charAt(start - 1) == '\n') && rest.lookingAt();
      return alone ? new Span(start, rest.end()) : span;
    }

    private static List<Element> children(Element element) {
      NodeList nodes = element.getChildNodes();
      return IntStream.range(0, nodes.getLength())
          .mapToObj(nodes::item)
          .filter(Element.class::isInstance)
          .map(Element.class::cast)
          .toList();
    }
  }
}
