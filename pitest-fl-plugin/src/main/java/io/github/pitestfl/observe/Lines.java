package io.github.pitestfl.observe;

import io.github.pitestfl.evidence.Site;
import io.github.pitestfl.evidence.StackFrame;
import io.github.pitestfl.evidence.Trait;
import io.github.pitestfl.instrument.Block;
import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.instrument.Program;
import io.github.pitestfl.source.Sources;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The source lines that the explained tests execute, as sites. */
public final class Lines {
  private static final Pattern GENERATED_SOURCE =
      Pattern.compile("(?!(.*/)?src/main/)(.*/)?(target|build)/generated.*");

  private final Program program;
  private final Reach reach;
  private final Map<String, SourceMap> sourceMaps = new HashMap<>();
  private final Map<Integer, InlinedConstant> constants = new HashMap<>();
  private final Map<Integer, List<Integer>> constantsByBlock = new HashMap<>();
  private final List<Site> sites = new ArrayList<>();
  private final List<List<Integer>> blocksBySite = new ArrayList<>();
  private final Map<Integer, Integer> siteByBlock = new HashMap<>();
  private final Map<String, Integer> siteByPlace = new HashMap<>();
  private final Set<String> leftOut = new TreeSet<>();

  /**
   * @param ranked is given a binary class name and a method name
   */
  Lines(
      Program program,
      Baseline baseline,
      Reach reach,
      Sources sources,
      BiPredicate<String, String> ranked) {
    this.program = program;
    this.reach = reach;
    Map<String, String> files = new HashMap<>();
    Map<String, Map<Integer, List<Integer>>> byFile = new TreeMap<>();
    for (int id : reach.byBlock().keySet()) {
      Block block = program.block(id);
      String className = block.className().replace('/', '.');
      if (!ranked.test(className, block.methodName())) {
        leftOut.add(className);
        continue;
      }
      for (SourceMap.Origin origin : originOf(block).stream().toList()) {
        String file =
            files.computeIfAbsent(
                origin.className(), name -> sources.locate(name, origin.sourceFile()));
        byFile
            .computeIfAbsent(file, f -> new TreeMap<>())
            .computeIfAbsent(origin.line(), l -> new ArrayList<>())
            .add(id);
      }
    }
    Traits traits = new Traits(program.classes());
    byFile.forEach(
        (file, lines) -> {
          List<String> text = sources.lines(file).orElse(List.of());
          lines.forEach(
              (line, blocks) ->
                  add(
                      file,
                      blocks,
                      block -> traits.of(block, block.line() == line ? text : List.of())));
        });
    addConstants(new InlinedConstants(program, sources), baseline, ranked);
  }

  private Optional<SourceMap.Origin> originOf(Block block) {
    Classes classes = program.classes();
    return sourceMaps
        .computeIfAbsent(
            block.className(),
            name -> new SourceMap(classes.tree(name), classes.codeNames()::contains))
        .originOf(block.line());
  }

  private void add(String file, List<Integer> blocks, Function<Block, Set<Trait>> traits) {
    // A line that holds a lambda belongs to the method around it.
    Block first =
        blocks.stream()
            .map(program::block)
            .min(
                Comparator.comparing((Block block) -> block.method().startsWith("lambda$"))
                    .thenComparing(Block::className))
            .orElseThrow();
    List<Integer> tests = reach.testsOf(blocks);
    for (int id : blocks) {
      Block block = program.block(id);
      siteByBlock.put(id, sites.size());
      siteByPlace.put(block.className().replace('/', '.') + ":" + block.line(), sites.size());
    }
    blocksBySite.add(blocks);
    SourceMap.Origin origin = originOf(first).orElseThrow();
    Site site =
        new Site(
            Site.Kind.LINE,
            file,
            origin.line(),
            origin.className().replace('/', '.'),
            first.method(),
            null,
            tests,
            traits.apply(first));
    sites.add(GENERATED_SOURCE.matcher(file).matches() ? site.with(Trait.GENERATED) : site);
  }

  /** A constant's declaration counts as executed by whichever test runs a use of it. */
  private void addConstants(
      InlinedConstants finder, Baseline baseline, BiPredicate<String, String> ranked) {
    Set<String> taken =
        sites.stream().map(Site::location).collect(Collectors.toCollection(HashSet::new));
    for (InlinedConstant constant : finder.usedIn(siteByBlock.keySet(), baseline.blocks())) {
      String owner = constant.owner().replace('/', '.');
      String file = finder.fileOf(constant.owner());
      Optional<Integer> line = finder.lineOf(constant);
      if (ranked.test(owner, "<clinit>")
          && line.isPresent()
          && taken.add(file + ":" + line.get())) {
        List<Integer> tests =
            reach.testsOf(constant.uses().stream().map(InlinedConstant.Use::block).toList());
        constants.put(sites.size(), constant);
        for (InlinedConstant.Use use : constant.uses()) {
          constantsByBlock
              .computeIfAbsent(use.block(), block -> new ArrayList<>())
              .add(sites.size());
        }
        sites.add(
            new Site(
                Site.Kind.LINE, file, line.get(), owner, "<clinit>()V", null, tests, Set.of()));
      }
    }
  }

  /** The inlined constant that the site declares, if it is such a site. */
  public Optional<InlinedConstant> constantAt(int site) {
    return Optional.ofNullable(constants.get(site));
  }

  public List<Site> sites() {
    return Collections.unmodifiableList(sites);
  }

  /** Empty for a site that has no code. */
  public List<Integer> blocksOf(int site) {
    return site < blocksBySite.size() ? blocksBySite.get(site) : List.of();
  }

  @Nullable Integer siteOf(int block) {
    return siteByBlock.get(block);
  }

  /** The sites that declare the constants which the block uses. */
  List<Integer> constantsOf(int block) {
    return constantsByBlock.getOrDefault(block, List.of());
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
