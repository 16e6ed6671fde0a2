package io.github.pitestfl.bench.variant;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import java.util.Optional;

/** The plugin's parser will not do here, since its jar holds JavaParser under another name. */
public final class Syntax {
  private Syntax() {}

  /** Empty where the text is not Java that the parser knows. */
  public static Optional<CompilationUnit> parse(String text) {
    ParseResult<CompilationUnit> result =
        new JavaParser(
                new ParserConfiguration()
                    .setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE)
                    .setAttributeComments(false)
                    .setDetectOriginalLineSeparator(false))
            .parse(text);
    return result.isSuccessful() ? result.getResult() : Optional.empty();
  }
}
