package io.github.pitestfl.patch;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.pitestfl.evidence.Edit;
import io.github.pitestfl.evidence.Edit.Target;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.source.Sources;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An edit must read as if a programmer had made it. The line to change ends in {@code // here}. */
class DrafterTest {
  private static final String MARK = "// here";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " # ",
      quoteCharacter = '`',
      textBlock =
          """
          CONDITION # a == b # !($0) # if (a == b) f(); # if (a != b) f();
          CONDITION # !(a && b) # !($0) # if (!(a && b)) f(); # if (a && b) f();
          CONDITION # a || b # !($0) # if (a || b) f(); # if (!(a || b)) f();
          OPERAND # b # !($0) # if (a && !b) f(); # if (a && b) f();
          OPERAND # a instanceof T # !($0) # x = c && a instanceof T; # x = c && !(a instanceof T);
          OPERAND # b > 0 # true # if (a && b > 0 && c) f(); # if (a && c) f();
          OPERAND # b # false # if (a && (b || c)) f(); # if (a && c) f();
          OPERAND # b # false # if (a && !b) f(); # if (a) f();
          OPERAND # a # true # x = 1 + (a ? b * 2 : c); # x = 1 + (b * 2);
          OPERATION # + # $1 * $2 # x = a - b + c; # x = (a - b) * c;
          OPERATION # * # $1 + $2 # x = d - a*b; # x = d - (a+b);
          OPERATION # * # $1 # x = (a + b) * c; # x = a + b;
          OPERATION # + # $1 - $2 # x += 2; # x -= 2;
          OPERATION # ++ # $1-- # a[++i] = 0; # a[--i] = 0;
          OPERATION # * # (long) $1 * $2 # x = a * b; # x = (long) a * b;
          LITERAL # 1 # 0 # f(n - 1); # f(n);
          LITERAL # 0 # -1 # f(n-0); # f(n- -1);
          LITERAL # 255 # 254 # x = b & 0xFF; # x = b & 0xFE;
          LITERAL # 97 # 98 # x = c - 'a'; # x = c - 'b';
          LITERAL # 2.0 # 3.0 # x = d / 2; # x = d / 3;
          LITERAL # 3600 # 60 # f(60 * 60); # f(60);
          LITERAL # 127 # 126 # f(Byte.MAX_VALUE); # f(Byte.MAX_VALUE - 1);
          LITERAL # 31 # 37 # final int p = 31; x = p * x; # final int p = 37; x = p * x;
          LITERAL # "a" # "$0" # f("a"); # f("$0");
          VARIABLE # n # $0 + 1 # x = 2 * n; # x = 2 * (n + 1);
          VARIABLE # x # y # x = other.x; # x = other.y;
          VARIABLE # x # y # f("\ud83d\ude00",\tx); # f("\ud83d\ude00",\ty);
          VARIABLE # s # $0.trim() # s = s; # s = s.trim();
          CALL # f # $r.f($2, $1) # f(a,b); # f(b,a);
          CALL # f # $r.g($1) # a.f(1, 2, 3); # a.g(1, 2, 3);
          CALL # <init> # $r.<init>($1, 0) # x = new T<>(a) {}; # x = new T<>(a, 0) {};
          CALL # f # $r # return f(a); # return this;
          CALL # abs # $1 # x = 2 * abs(a - b); # x = 2 * (a - b);
          CALL # f # ($r == null ? 0 : $0) # return a.f(); # return a == null ? 0 : a.f();
          RETURNED # `` # null # return(a); # return null;
          STATEMENT # `` # `` # text.add(a).add(b); # text.add(a);
          """)
  void writesTheNaturalForm(Target target, String from, String to, String before, String after) {
    String file = "class A { void m() {\n%s " + MARK + "\n}}";
    assertThat(drafts(file.formatted(before), target, from, to, 0).get(0))
        .isEqualTo(file.formatted(after));
  }

  @Test
  void triesEveryMatchingNodeWithTheLikeliestFirst() {
    String file = "class A { boolean b = %s; // here\n}";
    assertThat(drafts(file.formatted("a < b && c < d"), Target.OPERATION, "<", "$1 <= $2", 1))
        .containsExactly(file.formatted("a < b && c <= d"), file.formatted("a <= b && c < d"));
  }

  @Test
  void findsANodeOnALineThatTheCompilerDoesNotMark() {
    String file = "class A { void m() {\nf(a, // here\n  %s);\ng(b);\n}}";
    assertThat(drafts(file.formatted("b"), Target.VARIABLE, "b", "c", 0))
        .containsExactly(file.formatted("c"));
  }

  @Test
  void indentsAGuardLikeItsNeighbours() {
    String file = "class A {\r\n\tvoid m() {\r\n%s\t\tf(); // here\r\n\t}\r\n}";
    assertThat(drafts(file.formatted(""), Target.STATEMENT, "", "if (a) { return \";\"; } $0", 0))
        .containsExactly(file.formatted("\t\tif (a) {\r\n\t\t\treturn \";\";\r\n\t\t}\r\n"));
  }

  @Test
  void addsBracesWhereOneStatementBecomesTwo() {
    String file = "class A { void m() {\n  if (a)%s\n}}";
    assertThat(drafts(file.formatted("\n    f(); // here"), Target.STATEMENT, "", "$0 g();", 0))
        .containsExactly(file.formatted(" {\n    f(); // here\n    g();\n  }"));
  }

  @Test
  void putsTheBranchThatIsLeftInPlaceOfItsIf() {
    String file = "class A { void m() {\n%s  h();\n}}";
    String before =
        file.formatted("  if (a) { // here\n    f();\n  } else {\n    g(1,\n      2);\n  }\n");
    assertThat(drafts(before, Target.OPERAND, "a", "false", 0).get(0))
        .isEqualTo(file.formatted("  g(1,\n    2);\n"));
  }

  @Test
  void removesAnIfThatWouldBeLeftEmpty() {
    String file = "class A { void m() {\n%s  h();\n}}";
    String before = file.formatted("  if (a) {\n    f(); // here\n  }\n");
    assertThat(drafts(before, Target.STATEMENT, "", "", 0))
        .containsExactly(file.formatted(""), file.formatted("  if (a) {\n  }\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "'import java.util.*;~', 'import java.util.*;~', Locale",
    "'import java.util.Map;~', 'import java.util.Locale;~import java.util.Map;~', Locale",
    "'package p;~', 'package p;~~import java.util.Locale;~', Locale",
    "'import my.Locale;~', 'import my.Locale;~', java.util.Locale",
    "'class Locale {}~', 'class Locale {}~', java.util.Locale"
  })
  void usesASimpleNameWhereThatIsSafe(String head, String newHead, String name) {
    String file = "%sclass A { int x = f(%s); // here\n}";
    String before = file.formatted(head.replace('~', '\n'), "");
    assertThat(drafts(before, Target.CALL, "f", "$r.f(java.util.Locale.ROOT)", 0))
        .containsExactly(file.formatted(newHead.replace('~', '\n'), name + ".ROOT"));
  }

  private static List<String> drafts(String text, Target target, String from, String to, int nth) {
    int line = new SourceText(text).lineAt(text.indexOf(MARK));
    try (Classes classes = new Classes(List.of(), List.of(), List.of())) {
      return new Drafter(text, Sources.parseText(text).orElseThrow(), classes, "A")
          .drafts(new Edit("any", target, from, to, ""), line, nth).stream()
              .map(Draft::text)
              .toList();
    }
  }

  @Test
  void knowsAConditionWithoutTheCommentsInIt() {
    String file = "class A { void m() {\nif (%s) f();\n}}";
    String condition = "a // here\n  && b";
    assertThat(drafts(file.formatted(condition), Target.CONDITION, "a && b", "!($0)", 0))
        .containsExactly(file.formatted("!(" + condition + ")"));
  }
}
