package io.github.pitestfl.bench.generate;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.runner.Selection;
import io.github.pitestfl.runner.TestJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.maven.model.Plugin;
import org.codehaus.plexus.util.cli.CommandLineUtils;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Surefire's settings in an effective pom. */
record Surefire(Xpp3Dom configuration, Properties properties) {

  static TestJvm jvm(Original original, List<Path> classPath) throws IOException {
    Plugin plugin =
        original
            .pom()
            .getBuild()
            .getPluginsAsMap()
            .get("org.apache.maven.plugins:maven-surefire-plugin");
    Xpp3Dom configuration = plugin == null ? null : (Xpp3Dom) plugin.getConfiguration();
    Surefire surefire =
        new Surefire(
            requireNonNullElse(configuration, new Xpp3Dom("configuration")),
            original.pom().getProperties());
    List<String> arguments = new ArrayList<>(List.of("-ea"));
    // What other plugins add to argLine while Maven runs, such as JaCoCo's agent, is of no use
    // here.
    String argLine = surefire.text("argLine").replaceAll("[@$]\\{[^}]*}", "");
    arguments.addAll(words(argLine));
    Map<String, String> systemProperties = surefire.map("systemPropertyVariables");
    systemProperties.put("basedir", original.module().toString());
    return new TestJvm(
        TestJvm.ownJava(),
        arguments,
        systemProperties,
        surefire.map("environmentVariables"),
        original.module().resolve(surefire.text("workingDirectory")),
        classPath,
        List.of(Path.of(original.pom().getBuild().getDirectory())),
        Selection.of(
            original.testClasses(), surefire.list("groups"), surefire.list("excludedGroups")));
  }

  private static List<String> words(String argLine) {
    try {
      return List.of(CommandLineUtils.translateCommandline(argLine.replaceAll("\\s", " ")));
    } catch (Exception e) {
      throw new Refusal("Surefire's argLine has unbalanced quotes: " + argLine, e);
    }
  }

  private String text(String name) {
    return Optional.ofNullable(configuration.getChild(name))
        .map(Xpp3Dom::getValue)
        .orElse(properties.getProperty(name, ""));
  }

  private List<String> list(String name) {
    return Stream.of(StringUtils.split(text(name), ',')).map(String::strip).toList();
  }

  private Map<String, String> map(String name) {
    Map<String, String> entries = new LinkedHashMap<>();
    Stream.ofNullable(configuration.getChild(name))
        .flatMap(element -> Stream.of(element.getChildren()))
        .forEach(entry -> entries.put(entry.getName(), requireNonNullElse(entry.getValue(), "")));
    return entries;
  }
}
