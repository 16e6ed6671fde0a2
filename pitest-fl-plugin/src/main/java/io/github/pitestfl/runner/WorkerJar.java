package io.github.pitestfl.runner;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Unpacks the worker's classes, which the plugin carries compiled for Java 11. */
final class WorkerJar {
  private static final String FOLDER = "META-INF/pitest-fl-worker";

  static final String MAIN_CLASS = "io.github.pitestfl.worker.WorkerMain";

  private WorkerJar() {}

  /**
   * @param boot gets what the JDK's own classes must see
   * @param agent gets what must see the test framework
   */
  static void write(Path boot, Path agent) throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().putValue("Premain-Class", MAIN_CLASS);
    manifest.getMainAttributes().putValue("Can-Redefine-Classes", "true");
    manifest.getMainAttributes().putValue("Can-Retransform-Classes", "true");
    try (JarOutputStream bootJar = new JarOutputStream(buffered(boot));
        JarOutputStream agentJar = new JarOutputStream(buffered(agent), manifest)) {
      for (Map.Entry<String, byte[]> file : read().entrySet()) {
        JarOutputStream jar = file.getKey().contains("/probe/") ? bootJar : agentJar;
        jar.setLevel(Deflater.NO_COMPRESSION);
        jar.putNextEntry(new JarEntry(file.getKey()));
        jar.write(file.getValue());
      }
    }
  }

  private static OutputStream buffered(Path file) throws IOException {
    return new BufferedOutputStream(Files.newOutputStream(file));
  }

  private static Map<String, byte[]> read() throws IOException {
    Path plugin;
    try {
      plugin = Path.of(WorkerJar.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
    Map<String, byte[]> classes = new TreeMap<>();
    if (Files.isDirectory(plugin)) {
      Path folder = plugin.resolve(FOLDER);
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          classes.put(
              folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
        }
      }
      return classes;
    }
    try (ZipFile jar = new ZipFile(plugin.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith(FOLDER) && !entry.isDirectory()) {
          String name = entry.getName().substring(FOLDER.length() + 1);
          classes.put(name, jar.getInputStream(entry).readAllBytes());
        }
      }
    }
    return classes;
  }
}
