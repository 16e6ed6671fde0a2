package io.github.pitestfl.config;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a module's configuration files by name, without reading them. */
final class Discovery {
  private static final long MAX_BYTES = 1 << 20;

  private static final Pattern CONFIGURATION_NAME =
      Pattern.compile("(?i)conf|settings|application|propert");

  private static final Pattern BUILD_TOOL_FILE =
      Pattern.compile(
          "(?i)pom\\.xml|\\..*|.*(checkstyle|spotbugs|findbugs|pmd|sonar|lombok|gradle|docker-compose).*");

  private static final Pattern TEST_TOOL_FILE =
      Pattern.compile(
          "(logback|log4j|logging|commons-logging|simplelogger|tinylog|junit-platform|testng|archunit).*");

  private Discovery() {}

  /** Logging and test frameworks read their files for every test, and to no effect on a result. */
  static boolean configuresTool(ConfigFile file) {
    return TEST_TOOL_FILE.matcher(file.fileName()).matches();
  }

  /** Class path resources first, then the files that a test could open by path. */
  static List<ConfigFile> find(Path moduleFolder, List<Path> classPath) {
    Path module = real(moduleFolder);
    List<Path> outputs =
        classPath.stream()
            .filter(Files::isDirectory)
            .map(Discovery::real)
            .filter(folder -> folder.startsWith(module))
            .distinct()
            .toList();
    List<Path> sources =
        walk(module, folder -> outputs.contains(folder) || isForeign(module, folder));
    Map<Path, List<Path>> byName =
        sources.stream().collect(Collectors.groupingBy(Path::getFileName));
    List<ConfigFile> files = new ArrayList<>();
    for (Path output : outputs) {
      boolean forTests = mentionsTests(module.relativize(output));
      for (Path copy : walk(output, folder -> false)) {
        // A resource with no source was generated: nobody can mend it there.
        byName.getOrDefault(copy.getFileName(), List.of()).stream()
            .max(likeness(module, output.relativize(copy), copy, forTests))
            .ifPresent(source -> files.add(new ConfigFile(copy, source, forTests)));
      }
    }
    Set<Path> resources = files.stream().map(ConfigFile::source).collect(Collectors.toSet());
    for (Path source : sources) {
      Path name = module.relativize(source);
      if (resources.contains(source)
          || !name.toString().endsWith(".xml")
          || hasConfigurationName(name)) {
        files.add(new ConfigFile(source, source, mentionsTests(name)));
      }
    }
    return files;
  }

  static boolean hasConfigurationName(Path name) {
    return CONFIGURATION_NAME.matcher(name.toString()).find();
  }

  private static Comparator<Path> likeness(
      Path module, Path resource, Path copy, boolean forTests) {
    return Comparator.<Path, Boolean>comparing(source -> source.endsWith(resource))
        .thenComparing(source -> mentionsTests(module.relativize(source)) == forTests)
        .thenComparing(source -> sameBytes(source, copy))
        .thenComparing(source -> source.endsWith(Path.of("resources").resolve(resource)))
        .thenComparing(source -> -source.getNameCount());
  }

  private static boolean mentionsTests(Path name) {
    String path = "/" + name.toString().replace(File.separatorChar, '/');
    return path.contains("/test/") || path.endsWith("/test-classes");
  }

  /** Build output, another module, or a tool's own folder. */
  private static boolean isForeign(Path module, Path folder) {
    String name = String.valueOf(folder.getFileName());
    return !folder.equals(module)
        && (name.startsWith(".")
            || name.equals("node_modules")
            || folder.equals(module.resolve("target"))
            || Files.exists(folder.resolve("pom.xml")));
  }

  private static List<Path> walk(Path root, Predicate<Path> skipped) {
    List<Path> found = new ArrayList<>();
    try {
      Files.walkFileTree(
          root,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              return skipped.test(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              String name = file.getFileName().toString();
              if (Format.of(name).isPresent()
                  && attributes.isRegularFile()
                  && attributes.size() <= MAX_BYTES
                  && Files.isReadable(file)
                  && !BUILD_TOOL_FILE.matcher(name).matches()) {
                found.add(file);
              }
              return FileVisitResult.CONTINUE;
            }

            /** What we may not read, the tests may not either. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot list " + root, e);
    }
    found.sort(Comparator.naturalOrder());
    return found;
  }

  private static boolean sameBytes(Path one, Path other) {
    try {
      return Files.mismatch(one, other) < 0;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot compare " + one + " with " + other, e);
    }
  }

  static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot find " + path, e);
    }
  }
}
