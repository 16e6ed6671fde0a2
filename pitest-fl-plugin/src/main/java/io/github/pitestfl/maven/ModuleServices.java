package io.github.pitestfl.maven;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.protocol.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.tree.ModuleProvideNode;

/**
 * Tests run on the class path, where classes can be loaded afresh. There the JVM ignores {@code
 * provides} clauses, so they are written out as service files.
 */
final class ModuleServices {
  static final String DESCRIPTOR = "module-info.class";

  private ModuleServices() {}

  /** Returns the folder, for the class path. */
  static Path write(List<Path> classPath, Path folder) {
    try {
      URL[] urls = new URL[classPath.size()];
      for (int at = 0; at < urls.length; at++) {
        urls[at] = classPath.get(at).toUri().toURL();
      }
      Folders.delete(folder);
      Path services = Files.createDirectories(folder.resolve("META-INF/services"));
      try (URLClassLoader all = new URLClassLoader(urls, null)) {
        for (URL descriptor : Collections.list(all.findResources(DESCRIPTOR))) {
          for (ModuleProvideNode clause : provides(descriptor)) {
            Files.write(
                services.resolve(clause.service.replace('/', '.')),
                clause.providers.stream().map(name -> name.replace('/', '.')).toList(),
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
          }
        }
      }
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot list the services of the modules in " + folder, e);
    }
  }

  private static List<ModuleProvideNode> provides(URL descriptor) throws IOException {
    URLConnection connection = descriptor.openConnection();
    connection.setUseCaches(false);
    try (InputStream in = connection.getInputStream()) {
      return requireNonNullElse(Classes.parse(in.readAllBytes()).module.provides, List.of());
    }
  }
}
