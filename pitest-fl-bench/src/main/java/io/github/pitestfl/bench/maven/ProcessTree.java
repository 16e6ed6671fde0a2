package io.github.pitestfl.bench.maven;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a command and samples it and its descendants until it ends. */
final class ProcessTree {
  private static final long SAMPLE_MILLIS = 100;
  private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s+(\\d+) kB");

  private final Process root;
  private final Map<ProcessHandle, Duration> cpu = new ConcurrentHashMap<>();
  private long peakKilobytes;

  private ProcessTree(Process root) {
    this.root = root;
  }

  static Usage run(ProcessBuilder command, Duration cap) throws IOException, InterruptedException {
    long start = System.nanoTime();
    ProcessTree tree = new ProcessTree(command.start());
    Thread onExit = new Thread(tree::kill);
    Runtime.getRuntime().addShutdownHook(onExit);
    try {
      tree.root.getOutputStream().close();
      boolean capped = false;
      while (!tree.root.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
        tree.sample();
        if (System.nanoTime() - start > cap.toNanos()) {
          capped = true;
          tree.kill();
        }
      }
      double seconds = (System.nanoTime() - start) / 1e9;
      long cpuMillis = tree.cpu.values().stream().mapToLong(Duration::toMillis).sum();
      return new Usage(
          tree.root.exitValue(), seconds, cpuMillis / 1e3, tree.peakKilobytes / 1024, capped);
    } finally {
      tree.kill();
      Runtime.getRuntime().removeShutdownHook(onExit);
    }
  }

  private List<ProcessHandle> members() {
    return root.isAlive()
        ? Stream.concat(Stream.of(root.toHandle()), root.descendants()).toList()
        : List.of();
  }

  private void sample() {
    long kilobytes = 0;
    for (ProcessHandle process : members()) {
      process.info().totalCpuDuration().ifPresent(time -> cpu.put(process, time));
      kilobytes += residentKilobytes(process);
    }
    peakKilobytes = Math.max(peakKilobytes, kilobytes);
  }

  private static long residentKilobytes(ProcessHandle process) {
    try {
      Matcher line =
          RESIDENT.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return line.find() ? Long.parseLong(line.group(1)) : 0;
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }

  /** Also reaches descendants that were seen earlier and have lost their parent since. */
  private void kill() {
    members().forEach(ProcessHandle::destroyForcibly);
    cpu.keySet().forEach(ProcessHandle::destroyForcibly);
  }
}
