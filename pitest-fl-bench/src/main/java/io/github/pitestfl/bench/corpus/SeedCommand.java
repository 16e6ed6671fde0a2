package io.github.pitestfl.bench.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.pitestfl.bench.common.Console;
import io.github.pitestfl.bench.common.Folders;
import io.github.pitestfl.bench.common.Json;
import io.github.pitestfl.bench.common.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "seed",
    description = "Writes a copy of each program for each fault that its faults.json lists.")
public final class SeedCommand implements Callable<Integer> {
  private static final String LIST = "faults.json";

  /** The faults of one program, all in one file and found by one test method. */
  record Seeds(String file, String test, List<Seed> faults) {}

  /** Replaces the one occurrence of {@code correct}, which is in {@code method}. */
  record Seed(String kind, String correct, String faulty, String method) {}

  @Parameters(
      index = "0",
      paramLabel = "PROGRAMS",
      description = "Holds one correct project a subdirectory, as pitest-fl-bench/decisions does.")
  Path programs = Path.of("");

  @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty directory.")
  Path directory = Path.of("");

  @Mixin Console console = new Console();

  @Override
  public Integer call() throws IOException {
    Folders.requireNewOrEmpty(directory);
    int written = 0;
    for (Path program : Folders.children(programs)) {
      Seeds seeds = Json.read(program.resolve(LIST), Seeds.class);
      for (int i = 0; i < seeds.faults().size(); i++, written++) {
        write(program, seeds, i);
      }
    }
    console.progress("Wrote " + written + " projects to " + directory);
    return 0;
  }

  private void write(Path program, Seeds seeds, int index) throws IOException {
    Seed seed = seeds.faults().get(index);
    String subject = program.getFileName().toString();
    String id = "%s-%02d-%s".formatted(subject, index + 1, seed.kind().replace(' ', '-'));
    String source = Files.readString(program.resolve(seeds.file())).replace("\r\n", "\n");
    int at = source.indexOf(seed.correct());
    if (at < 0 || at != source.lastIndexOf(seed.correct())) {
      throw new Refusal(id + ": `" + seed.correct() + "` must occur once in " + seeds.file());
    }
    Path project = directory.resolve(id);
    for (String file : Folders.files(program)) {
      if (!file.equals(LIST) && !file.startsWith("target/")) {
        Folders.write(project.resolve(file), Files.readAllBytes(program.resolve(file)));
      }
    }
    Folders.write(
        project.resolve(seeds.file()),
        source.replace(seed.correct(), seed.faulty()).getBytes(UTF_8));
    int firstLine = source.substring(0, at).split("\n", -1).length;
    Json.write(
        project.resolve(Fault.FILE_NAME),
        new Fault(
            id,
            subject,
            seeds.file(),
            false,
            changedLines(seed, firstLine),
            List.of(seed.method()),
            List.of(seeds.test()),
            false));
  }

  private static List<Integer> changedLines(Seed seed, int firstLine) {
    List<String> lines = seed.faulty().lines().toList();
    return IntStream.range(0, lines.size())
        .filter(i -> seed.correct().lines().noneMatch(lines.get(i)::equals))
        .filter(i -> !lines.get(i).strip().equals("}"))
        .mapToObj(i -> firstLine + i)
        .toList();
  }
}
