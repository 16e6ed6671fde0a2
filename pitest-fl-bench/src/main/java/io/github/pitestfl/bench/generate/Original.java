package io.github.pitestfl.bench.generate;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.maven.Maven;
import io.github.pitestfl.bench.maven.Poms;
import io.github.pitestfl.bench.variant.MutableFile;
import io.github.pitestfl.bench.variant.VariantCompiler;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.maven.model.Model;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * A scratch copy of the project, which Maven has built and found green.
 *
 * @param module the directory of the module to mutate: {@code root} itself, unless one was named
 * @param pom that module's effective pom
 * @param libraries its test class path, without its own classes
 */
record Original(Path root, Path module, Model pom, List<Path> libraries) {
  private static final String EFFECTIVE_POM =
      "org.apache.maven.plugins:maven-help-plugin:3.5.1:effective-pom";
  private static final String CLASS_PATH_FILE = "target/test-class-path.txt";
  private static final int CLASS_FILE_VERSION_OFFSET = 44;

  static Original build(
      ProjectFiles project, @Nullable String moduleName, Maven maven, Path scratch)
      throws IOException, InterruptedException {
    Path root = scratch.resolve("project");
    project.copyTo(root);
    Path log = scratch.resolve("maven.log");
    Path effective = scratch.resolve("effective-pom.xml");
    String selected = requireNonNullElse(moduleName, ".");
    maven.require(
        "Maven cannot read " + project.root(),
        root,
        log,
        List.of("-pl", selected, EFFECTIVE_POM, "-Doutput=" + effective));
    Model pom = Poms.read(effective);
    if (pom.getPackaging().equals("pom")) {
      throw new Refusal(
          pom.getArtifactId()
              + " has no code of its own; pick one of "
              + pom.getModules()
              + " with --module");
    }
    maven.require(
        project.root() + " must compile and pass its tests, and does not",
        root,
        log,
        Stream.concat(
                Stream.of("-pl", selected, "-am", "test"),
                Maven.writeClassPath(CLASS_PATH_FILE).stream())
            .toList());
    Path module = root.resolve(selected).normalize();
    List<Path> libraries = Maven.readClassPath(module.resolve(CLASS_PATH_FILE));
    Original original = new Original(root, module, pom, libraries);
    if (original.testClasses().isEmpty()) {
      throw new Refusal(
          "mvn test ran no test in "
              + project.root()
              + "; bugs are chosen by the tests that they fail");
    }
    return original;
  }

  Path classes() {
    return Path.of(pom.getBuild().getOutputDirectory());
  }

  Path testOutput() {
    return Path.of(pom.getBuild().getTestOutputDirectory());
  }

  Charset charset() {
    return Charset.forName(
        pom.getProperties().getProperty("project.build.sourceEncoding", "UTF-8"));
  }

  /** Those that Surefire ran, so that the project's includes and excludes hold. */
  List<String> testClasses() throws IOException {
    return Folders.files(Path.of(pom.getBuild().getDirectory(), "surefire-reports")).stream()
        .filter(name -> name.matches("TEST-.+\\.xml"))
        .map(name -> name.replaceFirst("^TEST-([^$]+).*\\.xml$", "$1"))
        .distinct()
        .toList();
  }

  VariantCompiler newCompiler() throws IOException {
    String anyClass =
        Folders.files(classes()).stream()
            .filter(
                name ->
                    name.endsWith(".class")
                        && !name.endsWith("module-info.class")
                        && !name.startsWith("META-INF/"))
            .findFirst()
            .orElseThrow(() -> new Refusal(pom.getArtifactId() + " has no classes to mutate"));
    int majorVersion =
        new ClassReader(Files.readAllBytes(classes().resolve(anyClass))).readUnsignedShort(6);
    return new VariantCompiler(
        Stream.concat(Stream.of(classes()), libraries.stream()).toList(),
        majorVersion - CLASS_FILE_VERSION_OFFSET);
  }

  /** The targeted source files, named from the project's root. */
  List<MutableFile> mutableFiles(Targets targets, Consumer<String> warn) throws IOException {
    Path sources = Path.of(pom.getBuild().getSourceDirectory());
    List<MutableFile> files = new ArrayList<>();
    try (VariantCompiler compiler = newCompiler()) {
      for (String path : Folders.files(sources)) {
        String className = FilenameUtils.removeExtension(path).replace('/', '.');
        if (path.endsWith(".java")
            && !path.endsWith("-info.java")
            && targets.wantsClass(className)) {
          String name =
              FilenameUtils.separatorsToUnix(root.relativize(sources.resolve(path)).toString());
          text(name)
              .flatMap(
                  text ->
                      MutableFile.of(
                          name, text, compiler, method -> targets.wantsMethod(className, method)))
              .ifPresentOrElse(
                  files::add,
                  () ->
                      warn.accept(
                          "Left out "
                              + name
                              + ": it is not "
                              + charset()
                              + " Java that compiles without annotation processors"));
        }
      }
    }
    return files;
  }

  /** Empty if the file would not be written back byte for byte. */
  Optional<String> text(String file) throws IOException {
    byte[] bytes = Files.readAllBytes(root.resolve(file));
    return Optional.of(new String(bytes, charset()))
        .filter(text -> Arrays.equals(text.getBytes(charset()), bytes));
  }
}
