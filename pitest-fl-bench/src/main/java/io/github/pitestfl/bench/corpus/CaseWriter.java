package io.github.pitestfl.bench.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.corpus.Manifest.Case;
import io.github.pitestfl.bench.corpus.Manifest.Reversal;
import io.github.pitestfl.bench.corpus.Manifest.Subject;
import io.github.pitestfl.bench.maven.Jars;
import io.github.pitestfl.bench.maven.Poms;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.model.Model;

/**
 * Writes one case as a standalone Maven project. Sources are edited as ISO-8859-1, which keeps
 * every byte of any encoding.
 */
final class CaseWriter {
  private final Jars jars;
  private final Subject subject;
  private final Path project;

  CaseWriter(Jars jars, Subject subject, Path project) {
    this.jars = jars;
    this.subject = subject;
    this.project = project;
  }

  void write(Case wanted, boolean fixed) throws IOException, InterruptedException {
    unpack("sources", project.resolve("src/main"));
    unpack("test-sources", project.resolve("src/test"));
    for (String test : subject.excludedTests().keySet()) {
      exclude(test);
    }
    for (String resource : subject.excludedResources()) {
      Files.delete(project.resolve(resource));
    }
    Poms.write(project.resolve("pom.xml"), pom(wanted.id()));
    if (!fixed) {
      revert(wanted);
    }
    Json.write(project.resolve(Fault.FILE_NAME), wanted.fault(fixed));
  }

  private void unpack(String classifier, Path root) throws IOException, InterruptedException {
    try (FileSystem jar = FileSystems.newFileSystem(jars.get(subject.coordinates(), classifier))) {
      for (String name : Folders.files(jar.getPath("/"))) {
        if (!name.startsWith("META-INF/MANIFEST") && !name.startsWith("META-INF/maven/")) {
          Path folder = root.resolve(name.endsWith(".java") ? "java" : "resources");
          Folders.write(folder.resolve(name), Files.readAllBytes(jar.getPath(name)));
        }
      }
    }
  }

  /** Takes a test out of the run in the source, so that it holds for every runner. */
  private void exclude(String test) throws IOException {
    String[] parts = test.split("#");
    Path file = project.resolve("src/test/java/" + parts[0].replace('.', '/') + ".java");
    String source = Files.readString(file, ISO_8859_1);
    if (parts.length > 1) {
      String annotation =
          "@Test\\b(?:\\([^)]*\\))?(?=\\s+(?:public )?void " + Pattern.quote(parts[1]) + "\\()";
      Files.writeString(file, source.replaceAll(annotation, ""), ISO_8859_1);
    } else if (subject.keptAbstract().contains(test)) {
      Files.writeString(
          file,
          source.replaceFirst("(?m)^(public )?(final )?class ", "$1abstract class "),
          ISO_8859_1);
    } else {
      Files.delete(file);
    }
  }

  private Model pom(String name) {
    Model pom = new Model();
    pom.setModelVersion("4.0.0");
    pom.setGroupId("corpus");
    pom.setArtifactId(name);
    pom.setVersion("1");
    pom.addProperty("maven.compiler.release", Integer.toString(subject.release()));
    pom.addProperty("project.build.sourceEncoding", subject.encoding());
    subject.dependencies().forEach(each -> pom.addDependency(Poms.dependency(each, "compile")));
    subject.testDependencies().forEach(each -> pom.addDependency(Poms.dependency(each, "test")));
    Poms.addPlugin(pom, "org.apache.maven.plugins:maven-compiler-plugin:3.13.0");
    Poms.addPlugin(pom, "org.apache.maven.plugins:maven-surefire-plugin:3.2.5");
    return pom;
  }

  private void revert(Case wanted) throws IOException, InterruptedException {
    Path file = project.resolve(wanted.file());
    List<String> lines = new ArrayList<>(Files.readAllLines(file, ISO_8859_1));
    String olderRelease = subject.coordinates().replaceFirst("[^:]+$", "") + wanted.olderVersion();
    List<String> older;
    try (FileSystem jar = FileSystems.newFileSystem(jars.get(olderRelease, "sources"))) {
      older =
          Files.readAllLines(
              jar.getPath(wanted.file().replaceFirst("^src/main/java/", "")), ISO_8859_1);
    }
    for (int i = wanted.edits().size() - 1; i >= 0; i--) {
      Reversal edit = wanted.edits().get(i);
      List<String> replaced = range(lines, edit.replace());
      replaced.clear();
      replaced.addAll(range(older, edit.withOlder()));
    }
    Files.writeString(file, String.join("\n", lines) + "\n", ISO_8859_1);
  }

  private static List<String> range(List<String> lines, List<Integer> firstAndLast) {
    return lines.subList(firstAndLast.get(0) - 1, firstAndLast.get(1));
  }
}
