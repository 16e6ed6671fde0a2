package io.github.pitestfl.runner;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Which tests make up the suite.
 *
 * @param classes binary names, in the order in which they run
 * @param skippedMethods each as {@code Class#method}
 * @param includedGroups JUnit 5 tag expressions, JUnit 4 category classes or TestNG groups
 * @param suiteFiles TestNG's; where there are any, they choose among the classes
 * @param jvmPerClass whether each class starts in a new JVM
 */
public record Selection(
    List<String> classes,
    Set<String> skippedMethods,
    List<String> includedGroups,
    List<String> excludedGroups,
    List<Path> suiteFiles,
    boolean jvmPerClass) {

  /** Whole classes in one JVM. */
  public static Selection of(
      List<String> classes, List<String> includedGroups, List<String> excludedGroups) {
    return new Selection(classes, Set.of(), includedGroups, excludedGroups, List.of(), false);
  }
}
