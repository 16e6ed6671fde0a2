package io.github.pitestfl.bench.generate;

import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * The classes and methods to mutate, as {@code Class} or {@code Class#method} with wildcards; all
 * if there are none.
 */
record Targets(List<String> patterns) {

  boolean wantsClass(String className) {
    return patterns.isEmpty() || patterns.stream().anyMatch(pattern -> matches(pattern, className));
  }

  boolean wantsMethod(String className, String method) {
    return patterns.isEmpty()
        || patterns.stream()
            .filter(pattern -> matches(pattern, className))
            .anyMatch(
                pattern ->
                    !pattern.contains("#")
                        || FilenameUtils.wildcardMatch(
                            method, StringUtils.substringAfter(pattern, '#')));
  }

  private static boolean matches(String pattern, String className) {
    String wanted = StringUtils.substringBefore(pattern, '#');
    return FilenameUtils.wildcardMatch(className, wanted)
        || FilenameUtils.wildcardMatch(className, "*." + wanted);
  }
}
