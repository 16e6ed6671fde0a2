package io.github.pitestfl.config;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Knows which values look like credentials, and hides them wherever they turn up. */
final class Secrets implements UnaryOperator<String> {
  static final String HIDDEN = "****";

  /** A shorter secret is hidden only as a whole word, or it would riddle every report. */
  private static final int DISTINCTIVE = 8;

  /** Failure messages cut long values short, so a piece of this length is hidden too. */
  private static final int PIECE = 12;

  /** And so is a still shorter end of one, beside the dots that stand for the rest. */
  private static final int SHORTEST_STUB = 3;

  private static final Pattern CREDENTIAL_WORD =
      Pattern.compile(
          ".*(password|passwd|passphrase|secret|token|credential|apikey|privatekey|accesskey)s?|pass|pwd|pw|pin|salt|authorization|bearer|dsn");
  private static final Set<String> KINDS_OF_KEY =
      Set.of(
          "api",
          "access",
          "account",
          "aes",
          "app",
          "auth",
          "client",
          "crypto",
          "encrypt",
          "encryption",
          "hmac",
          "jwt",
          "licence",
          "license",
          "master",
          "private",
          "secret",
          "shared",
          "sign",
          "signing",
          "ssh",
          "subscription");

  /** After a credential word, these say that the value is a rule about it or a text for people. */
  private static final Set<String> ABOUT_A_CREDENTIAL =
      Set.of(
          "algorithm",
          "encoder",
          "error",
          "header",
          "hint",
          "issuer",
          "label",
          "message",
          "prefix",
          "prompt",
          "title",
          "type");

  private static final Pattern SETTING =
      Pattern.compile("(?i)true|false|\\d{1,5}[a-z]{0,2}|PT?\\d+[DHMS]");
  private static final Pattern KEY_MATERIAL =
      Pattern.compile(
          "(?s).*-----BEGIN [A-Z ]*PRIVATE KEY.*|eyJ[\\w-]+\\.[\\w-]+\\.[\\w-]*|(AKIA|gh[pousr]_|xox[abp]-|sk[_-])[\\w-]{16,}");
  private static final Pattern RANDOM_LOOKING = Pattern.compile("(?=.*\\d)[\\w+/=-]{16,}");
  private static final Pattern INSIDE_URL =
      Pattern.compile(
          "(?i)://([^/\\s\"'<>]+)@|[?&;](?:password|pwd|secret|token|access_token|api_?key|accountkey|sig)=([^&;\\s\"'<>]+)");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^:}]+)(?::-?([^}]*))?}");

  private static final Pattern ASSIGNMENT =
      Pattern.compile("([\\w.-]++) *[=:>] *[\"']?([^\\s\"'<]+)");
  private static final Pattern XML_PAIR =
      Pattern.compile(
          "\\b(?:name|key)=[\"']([^\"']+)[\"']\\s*(?:value=[\"']|>\\s*(?:<value>)?)([^\"'<]+)");

  private final Set<String> values = new HashSet<>();
  private final Set<String> pieces = new HashSet<>();

  /**
   * @param environment gives the value of a variable that a credential's placeholder names, or ""
   */
  Secrets(List<Document> documents, UnaryOperator<String> environment) {
    List<Entry> all = documents.stream().flatMap(document -> document.entries().stream()).toList();
    for (Document document : documents) {
      addFromBareText(document);
      for (Entry entry : document.entries()) {
        INSIDE_URL
            .matcher(entry.value())
            .results()
            .forEach(
                found -> addPassword(found.group(1) == null ? found.group(2) : found.group(1)));
        if (!isCredential(entry)) {
          continue;
        }
        Matcher placeholder = PLACEHOLDER.matcher(entry.value());
        if (placeholder.matches()) {
          String name = placeholder.group(1);
          add(environment.apply(name));
          add(placeholder.group(2) == null ? "" : placeholder.group(2));
          all.stream()
              .filter(other -> other.key().equals(name))
              .forEach(other -> add(other.value()));
        } else {
          add(entry.value());
          // As the source view shows it: with escapes, and line by line.
          entry
              .literal()
              .of(document.text())
              .lines()
              .forEach(line -> add(line.replaceFirst("\\\\$", "")));
        }
      }
    }
  }

  /**
   * Where the keys do not tell: in a malformed file, and in XML that has the name in an attribute.
   */
  private void addFromBareText(Document document) {
    Stream.of(ASSIGNMENT, XML_PAIR)
        .filter(pattern -> pattern.equals(XML_PAIR) || document.problem() != null)
        .flatMap(pattern -> pattern.matcher(document.text()).results())
        .map(found -> Entry.named(found.group(1), found.group(2)))
        .filter(entry -> isCredential(entry) && !entry.value().startsWith("${"))
        .forEach(entry -> add(entry.value()));
  }

  static boolean isCredential(Entry entry) {
    List<String> words = Spelling.words(entry.key());
    String value = entry.value().strip();
    for (int i = 0; i < words.size(); i++) {
      boolean named =
          CREDENTIAL_WORD.matcher(words.get(i)).matches()
              || (words.get(i).matches("keys?")
                  && ((i > 0 && KINDS_OF_KEY.contains(words.get(i - 1)))
                      || RANDOM_LOOKING.matcher(value).matches()));
      List<String> rest = words.subList(i + 1, words.size());
      boolean describes =
          SETTING.matcher(value).matches()
              || value.contains(" ")
              || !Collections.disjoint(rest, ABOUT_A_CREDENTIAL);
      if (named && (rest.isEmpty() || !describes)) {
        return true;
      }
    }
    return KEY_MATERIAL.matcher(value).matches();
  }

  /** Whether the entry's lines must stay out of a patch. */
  boolean shows(Entry entry) {
    return isCredential(entry) || isIn(entry.value());
  }

  boolean isIn(String text) {
    return !apply(text).equals(text);
  }

  @Override
  public String apply(String text) {
    BitSet hidden = new BitSet();
    if (text.contains("://") || text.contains("=")) {
      INSIDE_URL
          .matcher(text)
          .results()
          .forEach(
              found -> {
                int group = found.group(1) == null ? 2 : 1;
                hidden.set(found.start(group), found.end(group));
              });
    }
    if (!values.isEmpty()) {
      markValues(text, IntStream.range(0, text.length()).toArray(), hidden);
      if (text.indexOf('[') >= 0) {
        // JUnit 4 puts brackets around the part in which two strings differ.
        int[] kept =
            IntStream.range(0, text.length())
                .filter(i -> "[]".indexOf(text.charAt(i)) < 0)
                .toArray();
        markValues(text.replace("[", "").replace("]", ""), kept, hidden);
      }
    }
    StringBuilder out = new StringBuilder(text);
    for (int end = hidden.length(); end > 0; ) {
      int start = hidden.previousClearBit(end - 1) + 1;
      out.replace(start, end, HIDDEN);
      end = hidden.previousSetBit(start - 1) + 1;
    }
    return out.toString();
  }

  private void markValues(String text, int[] positions, BitSet hidden) {
    for (String value : values) {
      for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
        int end = at + value.length();
        if (value.length() >= DISTINCTIVE || !(isWordAt(text, at - 1) || isWordAt(text, end))) {
          hidden.set(positions[at], positions[end - 1] + 1);
        }
      }
    }
    for (int cut = text.indexOf("..."); cut >= 0; cut = text.indexOf("...", cut + 1)) {
      for (String value : values) {
        for (int length = SHORTEST_STUB; length < Math.min(PIECE, value.length()); length++) {
          if (text.regionMatches(cut - length, value, 0, length)) {
            hidden.set(positions[cut - length], positions[cut - 1] + 1);
          }
          if (text.regionMatches(cut + 3, value, value.length() - length, length)) {
            hidden.set(positions[cut + 3], positions[cut + 2 + length] + 1);
          }
        }
      }
    }
    for (int at = 0; !pieces.isEmpty() && at + PIECE <= text.length(); at++) {
      if (pieces.contains(text.substring(at, at + PIECE))) {
        hidden.set(positions[at], positions[at + PIECE - 1] + 1);
      }
    }
  }

  private static boolean isWordAt(String text, int index) {
    return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
  }

  private void addPassword(String userInfo) {
    if (!userInfo.contains("${")) {
      add(userInfo.substring(userInfo.indexOf(':') + 1));
    }
  }

  private void add(String written) {
    String value = written.strip();
    // A YAML block's "|" or an empty pair of quotes is syntax.
    if (!value.matches("[|>\"'+-]*|true|false")) {
      values.add(value);
      IntStream.rangeClosed(0, value.length() - PIECE)
          .forEach(at -> pieces.add(value.substring(at, at + PIECE)));
    }
  }
}
