package io.github.pitestfl.runner;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How the project's tests are run.
 *
 * @param buildDirectories where experiments may write
 * @param includedGroups JUnit 5 tag expressions, or JUnit 4 category classes
 */
public record TestJvm(
    String java,
    List<String> arguments,
    Map<String, String> systemProperties,
    Map<String, String> environment,
    Path workingDirectory,
    List<Path> classPath,
    List<Path> buildDirectories,
    List<String> includedGroups,
    List<String> excludedGroups) {}
