package io.github.pitestfl.maven;

import io.github.pitestfl.localize.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.surefire.shared.utils.cli.CommandLineException;
import org.apache.maven.surefire.shared.utils.cli.CommandLineUtils;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;

/** The JVM that Surefire would fork. */
final class SurefireJvm {
  private static final Pattern LATE_PROPERTY = Pattern.compile("[@$]\\{([^}]+)}");
  private static final Pattern FORK_NUMBER =
      Pattern.compile("\\$\\{surefire\\.(fork|thread)Number}");

  private final MavenModule module;
  private final Settings surefire;

  SurefireJvm(MavenModule module, Settings surefire) {
    this.module = module;
    this.surefire = surefire;
  }

  /** Empty for the JVM that Maven runs on. */
  Optional<String> java() {
    return surefire.text("jvm", "jvm").or(() -> toolchain().map(jdk -> jdk.findTool("java")));
  }

  private Optional<Toolchain> toolchain() {
    ToolchainManager toolchains = module.component(ToolchainManager.class);
    Map<String, String> wanted = surefire.map("jdkToolchain");
    if (wanted.isEmpty()) {
      return Optional.ofNullable(toolchains.getToolchainFromBuildContext("jdk", module.session()));
    }
    return Optional.of(
        toolchains.getToolchains(module.session(), "jdk", wanted).stream()
            .findFirst()
            .orElseThrow(
                () ->
                    new UsageException(
                        "Surefire's jdkToolchain " + wanted + " is not in toolchains.xml.")));
  }

  List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    if (surefire.flag("enableAssertions", "enableAssertions", true)) {
      arguments.add("-ea");
    }
    // Without a fork, Surefire has no JVM to give the line to.
    if (!surefire.text("forkCount", "forkCount").equals(Optional.of("0"))) {
      surefire.text("argLine", "argLine").ifPresent(line -> arguments.addAll(split(line)));
    }
    return arguments;
  }

  /** A property that nothing has set, usually that of a coverage agent, stands for nothing. */
  List<String> split(String argLine) {
    String line =
        LATE_PROPERTY
            .matcher(inFirstFork(argLine))
            .replaceAll(
                name -> Matcher.quoteReplacement(surefire.property(name.group(1)).orElse("")));
    try {
      return List.of(CommandLineUtils.translateCommandline(line.replaceAll("\\s", " ")));
    } catch (CommandLineException e) {
      throw new UsageException("argLine cannot be split into arguments: " + e.getMessage());
    }
  }

  /** In Surefire's order, where the later wins. */
  Map<String, String> systemProperties() {
    Map<String, String> properties = new LinkedHashMap<>(surefire.map("systemProperties"));
    surefire
        .text("systemPropertiesFile", "surefire.systemPropertiesFile")
        .map(module.directory()::resolve)
        .filter(Files::isRegularFile)
        .ifPresent(file -> copy(read(file), properties));
    properties.putAll(surefire.map("systemPropertyVariables"));
    if (surefire.text("promoteUserPropertiesToSystemProperties").orElse("true").equals("true")) {
      copy(module.userProperties(), properties);
    }
    properties.put("basedir", module.directory().toString());
    properties.put("localRepository", module.session().getLocalRepository().getBasedir());
    properties.replaceAll((name, value) -> inFirstFork(value));
    return properties;
  }

  Map<String, String> environment() {
    Map<String, String> variables = surefire.map("environmentVariables");
    variables.replaceAll((name, value) -> inFirstFork(value));
    return variables;
  }

  /** Surefire creates it too. */
  Path workingDirectory() {
    Path directory =
        module.directory().resolve(inFirstFork(surefire.text("workingDirectory").orElse("")));
    if (!Files.isDirectory(directory) && !directory.toFile().mkdirs()) {
      throw new UsageException("Surefire's workingDirectory " + directory + " cannot be created.");
    }
    return directory;
  }

  private static String inFirstFork(String text) {
    return FORK_NUMBER.matcher(text).replaceAll("1");
  }

  private static void copy(Properties from, Map<String, String> to) {
    from.stringPropertyNames().forEach(name -> to.put(name, from.getProperty(name)));
  }

  private static Properties read(Path file) {
    Properties properties = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      properties.load(in);
      return properties;
    } catch (IOException e) {
      throw new UsageException("Surefire's systemPropertiesFile " + file + " cannot be read.");
    }
  }
}
