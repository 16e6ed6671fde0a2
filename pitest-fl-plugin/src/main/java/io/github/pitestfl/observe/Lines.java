package io.github.pitestfl.observe;

import static java.util.Objects.requireNonNullElse;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.source.Sources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The source lines that the explained tests execute, as sites. */
public final class Lines {
  private final List<Site> sites = new ArrayList<>();
  private final List<List<Integer>> blocksBySite = new ArrayList<>();
  private final Map<Integer, Integer> siteByBlock = new HashMap<>();
  private final Map<String, Integer> siteByPlace = new HashMap<>();
  private final Set<String> leftOut = new TreeSet<>();

  /**
   * @param ranked is given a binary class name and a method name
   */
  Lines(Program program, Reach reach, Sources sources, BiPredicate<String, String> ranked) {
    Map<String, String> files = new HashMap<>();
    Map<String, Map<Integer, List<Integer>>> byFile = new TreeMap<>();
    for (int id : reach.byBlock().keySet()) {
      Block block = program.block(id);
      String className = block.className().replace('/', '.');
      if (!ranked.test(className, block.method().substring(0, block.method().indexOf('(')))) {
        leftOut.add(className);
      } else if (block.line() > 0) {
        String file =
            files.computeIfAbsent(
                block.className(),
                name ->
                    sources.locate(
                        name,
                        requireNonNullElse(
                            program.classes().tree(name).sourceFile,
                            name.replaceAll(".*/|\\$.*", "") + ".java")));
        byFile
            .computeIfAbsent(file, f -> new TreeMap<>())
            .computeIfAbsent(block.line(), l -> new ArrayList<>())
            .add(id);
      }
    }
    Traits traits = new Traits(program.classes());
    byFile.forEach(
        (file, lines) -> {
          List<String> text = sources.lines(file).orElse(List.of());
          lines.forEach(
              (line, blocks) -> add(program, reach, file, blocks, block -> traits.of(block, text)));
        });
  }

  private void add(
      Program program,
      Reach reach,
      String file,
      List<Integer> blocks,
      Function<Block, Set<Trait>> traits) {
    // A line that holds a lambda belongs to the method around it.
    Block first =
        blocks.stream()
            .map(program::block)
            .min(
                Comparator.comparing((Block block) -> block.method().startsWith("lambda$"))
                    .thenComparing(Block::className))
            .orElseThrow();
    List<List<Integer>> reaching = blocks.stream().map(reach.byBlock()::get).distinct().toList();
    List<Integer> tests =
        reaching.size() == 1
            ? reaching.get(0)
            : reaching.stream().flatMap(List::stream).distinct().sorted().toList();
    for (int block : blocks) {
      siteByBlock.put(block, sites.size());
      siteByPlace.put(
          program.block(block).className().replace('/', '.') + ":" + first.line(), sites.size());
    }
    blocksBySite.add(blocks);
    sites.add(
        new Site(
            Site.Kind.LINE,
            file,
            first.line(),
            first.className().replace('/', '.'),
            first.method(),
            null,
            tests,
            traits.apply(first)));
  }

  public List<Site> sites() {
    return Collections.unmodifiableList(sites);
  }

  /** Empty for a site that is no line. */
  public List<Integer> blocksOf(int site) {
    return site < blocksBySite.size() ? blocksBySite.get(site) : List.of();
  }

  @Nullable Integer siteOf(int block) {
    return siteByBlock.get(block);
  }

  StackFrame located(StackFrame frame) {
    return new StackFrame(
        frame.className(),
        frame.method(),
        frame.line(),
        siteByPlace.get(frame.className() + ":" + frame.line()));
  }

  /**
   * The classes that the failing tests run and that the user's filters leave out, whole or in part.
   */
  public Set<String> leftOut() {
    return Collections.unmodifiableSet(leftOut);
  }
}
