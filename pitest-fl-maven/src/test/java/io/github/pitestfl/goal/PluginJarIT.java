package io.github.pitestfl.goal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The plugin's jar shares a class path with other plugins, and with the user's libraries. */
class PluginJarIT {
  @Test
  void holdsNothingUnderAnotherProjectsName() throws IOException {
    try (ZipFile jar = new ZipFile(Product.PLUGIN_JAR)) {
      assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .filteredOn(name -> !name.startsWith("META-INF/"))
          .isNotEmpty()
          .allMatch(name -> name.startsWith("io/github/pitestfl/"));
    }
  }
}
