package io.github.pitestfl.plan;

import static java.util.Objects.requireNonNull;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.mutate.Mutation;
import io.github.pitestfl.mutate.Schemata;
import io.github.pitestfl.runner.Deadline;
import io.github.pitestfl.runner.Lane;
import io.github.pitestfl.runner.Parallel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Weaves the mutants that some jobs need, and shares the jobs out among the workers. */
final class Lab {
  private static final int LARGEST_BATCH = 64;
  private static final long BATCH_MICROS = 60_000;

  /** With no plan to revise and no limit to keep, longer batches save controls. */
  private static final long THOROUGH_BATCH_MICROS = 2_000_000;

  /** Each batch ends with a control, which for slow tests must not be most of the work. */
  private static final int SMALLEST_BATCH = 6;

  private final Classes classes;
  private final Tests tests;
  private final Progress progress;
  private final List<Bench> benches;
  private final long batchMicros;
  private Schemata woven = new Schemata(Map.of(), Set.of());
  private Set<Integer> wovenRows = Set.of();

  Lab(Classes classes, Tests tests, List<Lane> lanes, boolean thorough, Progress progress) {
    this.classes = classes;
    this.tests = tests;
    this.progress = progress;
    batchMicros = thorough ? THOROUGH_BATCH_MICROS : BATCH_MICROS;
    ReadWriteLock sharedResources = new ReentrantReadWriteLock();
    Set<Integer> provenCold = ConcurrentHashMap.newKeySet();
    benches =
        lanes.stream()
            .map(lane -> new Bench(lane, tests, sharedResources, provenCold, thorough))
            .toList();
  }

  int workers() {
    return benches.size();
  }

  /** Runs the jobs in order until the deadline; a row may stand in only one of them. */
  void run(List<Job> all, Deadline deadline) {
    List<Job> jobs =
        all.stream().filter(job -> !job.tests().isEmpty() && !job.row().refused).toList();
    if (jobs.isEmpty() || deadline.hasPassed()) {
      return;
    }
    weave(jobs);
    Map<Boolean, List<Job>> fit =
        jobs.stream()
            .collect(
                Collectors.partitioningBy(
                    job -> wovenRows.contains(job.row().id) || job.row().mutation == null));
    List<Job> now = requireNonNull(fit.get(true));
    List<Job> later = requireNonNull(fit.get(false));
    if (now.isEmpty()) {
      later.forEach(job -> job.row().refused = true);
    } else if (share(now, deadline)) {
      run(later, deadline);
    } else if (jobs.size() == 1) {
      jobs.get(0).row().refused = true;
    } else {
      // Halving finds the few mutants that the verifier rejects.
      for (List<Job> half :
          List.of(jobs.subList(0, jobs.size() / 2), jobs.subList(jobs.size() / 2, jobs.size()))) {
        wovenRows = Set.of();
        run(half, deadline);
      }
    }
  }

  private void weave(List<Job> jobs) {
    Map<Integer, Mutation> mutations = new LinkedHashMap<>();
    jobs.forEach(
        job ->
            Optional.ofNullable(job.row().mutation)
                .ifPresent(mutation -> mutations.put(job.row().id, mutation)));
    if (!wovenRows.containsAll(mutations.keySet())) {
      woven = Schemata.weave(classes, mutations);
      mutations.keySet().removeAll(woven.leftOut());
      wovenRows = mutations.keySet();
    }
  }

  /** Returns false if a JVM refuses the woven classes. */
  private boolean share(List<Job> jobs, Deadline deadline) {
    Deque<Job> queue = new ArrayDeque<>(jobs);
    progress.expect(jobs.size(), deadline);
    return !Parallel.map(benches, bench -> work(bench, queue, deadline)).contains(false);
  }

  private boolean work(Bench bench, Deque<Job> queue, Deadline deadline) {
    for (List<Job> batch = take(queue);
        !batch.isEmpty() && !deadline.hasPassed();
        batch = take(queue)) {
      Job first = batch.get(0);
      Mutation mutation = first.row().mutation;
      int done = 1;
      if (first.isCold()) {
        bench.runCold(
            first,
            Stream.ofNullable(mutation)
                .flatMap(Mutation::parts)
                .map(Mutation::className)
                .distinct()
                .collect(Collectors.toMap(name -> name, woven.classes()::get)));
      } else if (bench.load(woven.classes())) {
        done = bench.runWarm(batch, deadline);
      } else {
        return false;
      }
      progress.advance(done);
      synchronized (queue) {
        for (int nth = batch.size() - 1; nth >= done; nth--) {
          queue.push(batch.get(nth));
        }
      }
    }
    return true;
  }

  private List<Job> take(Deque<Job> queue) {
    List<Job> batch = new ArrayList<>();
    long micros = 0;
    synchronized (queue) {
      int most =
          Math.min(LARGEST_BATCH, Math.max(SMALLEST_BATCH, queue.size() / (2 * benches.size())));
      while (!queue.isEmpty()
          && batch.size() < most
          && (micros < batchMicros || batch.size() < SMALLEST_BATCH)) {
        if (queue.element().isCold()) {
          return batch.isEmpty() ? List.of(queue.pop().keeping(tests::isSteady)) : batch;
        }
        Job job = queue.pop().keeping(tests::isSteady);
        batch.add(job);
        micros += tests.micros(job.tests());
      }
    }
    return batch;
  }
}
