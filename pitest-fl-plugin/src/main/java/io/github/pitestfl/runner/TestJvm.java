package io.github.pitestfl.runner;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How the project's tests are run.
 *
 * @param buildDirectories where experiments may write
 */
public record TestJvm(
    String java,
    List<String> arguments,
    Map<String, String> systemProperties,
    Map<String, String> environment,
    Path workingDirectory,
    List<Path> classPath,
    List<Path> buildDirectories,
    Selection selection) {

  /** The launcher of the JVM that this code runs on. */
  public static String ownJava() {
    return Path.of(System.getProperty("java.home"), "bin", "java").toString();
  }
}
