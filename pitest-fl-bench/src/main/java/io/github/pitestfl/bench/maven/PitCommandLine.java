package io.github.pitestfl.bench.maven;

import static java.util.stream.Collectors.joining;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.runner.TestJvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** PIT's command line for a compiled project with Maven's usual layout. */
final class PitCommandLine {
  private PitCommandLine() {}

  /**
   * @param options as Maven takes them: {@code -Dfl.mode=full}
   */
  static List<String> of(Path project, List<Path> jars, List<String> options, Path reports)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(TestJvm.ownJava());
    command.add("-cp");
    command.add(jars.stream().map(Path::toString).collect(joining(File.pathSeparator)));
    command.add("org.pitest.mutationtest.commandline.MutationCoverageReport");
    command.add("--classPath=target/classes,target/test-classes");
    command.add("--sourceDirs=src/main/java,src/test/java");
    command.add("--targetClasses=" + packages(project.resolve("target/classes")));
    command.add("--reportDir=" + reports.toAbsolutePath());
    for (String option : options) {
      command.add("--pluginConfiguration=" + StringUtils.substringAfter(option, "-D"));
    }
    return command;
  }

  private static String packages(Path classes) throws IOException {
    return Folders.files(classes).stream()
        .filter(file -> file.endsWith(".class") && !file.endsWith("module-info.class"))
        .map(file -> file.replaceFirst("[^/]+$", "*").replace('/', '.'))
        .distinct()
        .collect(joining(","));
  }
}
