package io.github.pitestfl.goal;

import io.github.pitestfl.localize.Build;
import io.github.pitestfl.localize.Localization;
import io.github.pitestfl.localize.Localizer;
import io.github.pitestfl.localize.NoTestsException;
import io.github.pitestfl.localize.Options;
import io.github.pitestfl.localize.Publication;
import io.github.pitestfl.localize.UsageException;
import io.github.pitestfl.maven.MavenBuild;
import io.github.pitestfl.maven.MavenModule;
import io.github.pitestfl.maven.Settings;
import io.github.pitestfl.report.Reports;
import io.github.pitestfl.runner.RunnerException;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Compiles the project, runs its tests and, if some fail, ranks the lines that may be at fault. */
@Mojo(name = "localize", requiresDependencyResolution = ResolutionScope.TEST, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class LocalizeMojo extends AbstractMojo {
  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  private MavenSession session;

  /** The reports go to its folder <code>fault-localization</code>, as they do under PIT. */
  @Parameter(property = "reportsDirectory", defaultValue = "${project.build.directory}/pit-reports")
  private File reportsDirectory;

  @Override
  public void execute() throws MojoFailureException {
    MavenModule module = new MavenModule(session);
    try {
      localize(module);
    } catch (NoTestsException none) {
      if (!module.isOneOfMany()) {
        throw new MojoFailureException(none.getMessage());
      }
      getLog().info("No test runs in this module.");
    } catch (UsageException | RunnerException e) {
      throw new MojoFailureException(e.getMessage());
    }
  }

  private void localize(MavenModule module) throws MojoFailureException {
    Reports.clear(reportsDirectory.toPath());
    List<Properties> layers = new ArrayList<>(module.optionsInPom());
    layers.addAll(List.of(System.getProperties(), module.userProperties()));
    Options options = Options.from(layers);
    Settings surefire = module.surefire();
    if (MavenModule.skips(surefire)) {
      Publication.say("Surefire skips the tests of this module, so there is nothing to localize.");
      return;
    }
    MavenBuild maven = new MavenBuild(module, surefire);
    Build build = maven.describe((name, runs) -> runs, Publication::say);
    Optional<Localization> red = Localizer.run(build, options, Publication::say);
    if (red.isEmpty()) {
      Publication.say(Publication.GREEN);
      maven.doubtAboutGreen(build).ifPresent(Publication::say);
      return;
    }
    String verdict = Publication.publish(red.get(), reportsDirectory.toPath());
    if (options.failBuild()) {
      throw new MojoFailureException(verdict);
    }
  }
}
