package io.github.pitestfl.bench.maven;

import io.github.pitestfl.bench.common.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.model.Build;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.model.io.xpp3.MavenXpp3Writer;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Reads, builds and writes poms. */
public final class Poms {
  private Poms() {}

  public static Model read(Path pom) throws IOException {
    if (!Files.isRegularFile(pom)) {
      throw new Refusal(pom + " does not exist; name the directory of a Maven project");
    }
    try (InputStream in = Files.newInputStream(pom)) {
      return new MavenXpp3Reader().read(in, false);
    } catch (XmlPullParserException e) {
      throw new Refusal(pom + " is not a valid pom: " + e.getMessage(), e);
    }
  }

  public static void write(Path pom, Model model) throws IOException {
    try (OutputStream out = Files.newOutputStream(pom)) {
      new MavenXpp3Writer().write(out, model);
    }
  }

  /** From {@code group:artifact:version}. */
  public static Dependency dependency(String coordinates, String scope) {
    String[] parts = coordinates.split(":");
    Dependency dependency = new Dependency();
    dependency.setGroupId(parts[0]);
    dependency.setArtifactId(parts[1]);
    dependency.setVersion(parts[2]);
    dependency.setScope(scope);
    return dependency;
  }

  /**
   * Adds the plugin {@code group:artifact:version} to the build, or gives that version to the one
   * that is there.
   */
  public static Plugin addPlugin(Model model, String coordinates) {
    if (model.getBuild() == null) {
      model.setBuild(new Build());
    }
    String[] parts = coordinates.split(":");
    Plugin plugin = new Plugin();
    plugin.setGroupId(parts[0]);
    plugin.setArtifactId(parts[1]);
    List<Plugin> plugins = model.getBuild().getPlugins();
    if (plugins.contains(plugin)) {
      plugin = plugins.get(plugins.indexOf(plugin));
    } else {
      plugins.add(plugin);
    }
    plugin.setVersion(parts[2]);
    return plugin;
  }
}
