package io.github.pitestfl.bench.accuracy;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.bench.accuracy.SavedCase.Cost;
import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import io.github.pitestfl.bench.common.Table;
import io.github.pitestfl.bench.corpus.Fault;
import io.github.pitestfl.bench.corpus.Ranks;
import io.github.pitestfl.bench.maven.Maven;
import io.github.pitestfl.bench.maven.PluginOptions;
import io.github.pitestfl.bench.maven.Project;
import io.github.pitestfl.bench.maven.Usage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "accuracy",
    description =
        "Runs the localizer through Maven on projects with known faults and reports how high it ranks them.")
public final class AccuracyCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "DIR",
      description =
          "Holds one project a subdirectory, each with a fault.json. They are built in place.")
  Path directory = Path.of("");

  @Option(
      names = "--out",
      required = true,
      paramLabel = "OUT",
      description = "Keeps each case's results. Cases that have a ranking here are not run again.")
  Path out = Path.of("");

  @Option(names = "--only", split = ",", paramLabel = "ID", description = Selection.HELP)
  List<String> only = new ArrayList<>();

  @Option(names = "--again", description = "Run the cases even if OUT has their results.")
  boolean again;

  @Option(
      names = "--baseline",
      description = "Also time mvn test on each case, just before the localizer.")
  boolean baseline;

  @Option(
      names = "--answers",
      paramLabel = "DIR",
      description = "Read each fault.json from DIR/<id>, where generate --answers put it.")
  @Nullable Path answers;

  @Mixin PluginOptions plugin = new PluginOptions();
  @Mixin Maven maven = new Maven();
  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<SavedCase> cases = new ArrayList<>();
    for (Path truth : Selection.folders(faults(), Fault.FILE_NAME, only)) {
      Fault fault = Fault.read(truth);
      if (fault.fixed()) {
        throw new Refusal(truth + " was written with --fixed, so it has no fault to find");
      }
      cases.add(new SavedCase(out.resolve(truth.getFileName()), fault));
    }
    Path jar = plugin.copyJarTo(out);
    for (int i = 0; i < cases.size(); i++) {
      SavedCase saved = cases.get(i);
      if (again || !saved.hasRanking() || (baseline && saved.cost().test() == null)) {
        run(saved, jar);
        console.progress(
            "[" + (i + 1) + "/" + cases.size() + "] " + saved.id() + ": " + outcome(saved));
      }
    }
    console.print(new Scoreboard(cases, PublishedRanking::items));
    return cases.stream().allMatch(SavedCase::hasRanking) ? 0 : 1;
  }

  private Path faults() {
    return requireNonNullElse(answers, directory);
  }

  private void run(SavedCase saved, Path jar) throws IOException, InterruptedException {
    Path folder = Files.createDirectories(saved.folder());
    for (String stale : List.of(SavedCase.COST, SavedCase.EVIDENCE, SavedCase.RANKING)) {
      Files.deleteIfExists(folder.resolve(stale));
    }
    Json.write(folder.resolve(Fault.FILE_NAME), saved.fault());
    Project project = new Project(maven, directory.resolve(saved.id()));
    project.compile(folder.resolve("compile.log"));
    Usage test = baseline ? project.test(folder.resolve("test.log")) : null;
    Path reports = folder.resolve("pit-reports");
    Usage usage = project.pit(jar, plugin.arguments(), reports, folder.resolve("log"));
    for (String name : List.of(SavedCase.EVIDENCE, SavedCase.RANKING)) {
      Path result = Project.localization(reports).resolve(name);
      if (Files.exists(result)) {
        Files.move(result, folder.resolve(name));
      }
    }
    String build = DigestUtils.sha256Hex(Files.readAllBytes(jar)).substring(0, 12);
    Json.write(
        folder.resolve(SavedCase.COST), new Cost(usage, test, build + " " + plugin.arguments()));
  }

  private static String outcome(SavedCase saved) throws IOException {
    if (!saved.hasRanking()) {
      return "no ranking; see " + saved.folder().resolve("log");
    }
    Ranks ranks =
        Judge.ranks(PublishedRanking.items(saved, saved.evidence()), Judge.COMBINED, saved.fault());
    return "rank "
        + Ranks.text(ranks.line())
        + " in "
        + Table.decimal(saved.cost().localizer().seconds(), 1)
        + " s";
  }
}
