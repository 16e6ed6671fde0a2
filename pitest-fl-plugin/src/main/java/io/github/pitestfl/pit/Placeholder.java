package io.github.pitestfl.pit;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.CodeSource;
import org.pitest.coverage.CoverageData;
import org.pitest.coverage.analysis.LineMapper;
import org.pitest.mutationtest.build.InterceptorParameters;
import org.pitest.mutationtest.build.InterceptorType;
import org.pitest.mutationtest.build.ProjectMutationInterceptor;
import org.pitest.mutationtest.build.ProjectMutationInterceptorFactory;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;
import org.pitest.plugin.Feature;

/**
 * On a red suite, shows PIT's pre-scan one mutant and its analysis none: after an empty pre-scan
 * PIT would call no listener. It also hands PIT the line coverage for its pages.
 */
public final class Placeholder implements ProjectMutationInterceptorFactory {
  @Override
  public ProjectMutationInterceptor createInterceptor(InterceptorParameters parameters) {
    Handover red = Handover.RED.get();
    return new ProjectMutationInterceptor() {
      @Override
      public void initialise(CodeSource code) {
        if (red != null && parameters.coverage() instanceof CoverageData coverage) {
          cover(coverage, code, red.localization().coveredLines());
        }
      }

      @Override
      public Collection<MutationDetails> intercept(Collection<MutationDetails> mutations) {
        if (red == null) {
          return mutations;
        }
        Location nowhere = Location.location(ClassName.fromString("Placeholder"), "none", "()V");
        MutationDetails placeholder =
            new MutationDetails(new MutationIdentifier(nowhere, 0, "none"), "", "", 0, 0);
        return parameters.coverage() instanceof CoverageData ? List.of() : List.of(placeholder);
      }

      @Override
      public InterceptorType type() {
        return InterceptorType.OTHER;
      }
    };
  }

  private static void cover(
      CoverageData coverage, CodeSource code, Map<String, Set<Integer>> covered) {
    for (ClassName name : code.getCodeUnderTestNames()) {
      Set<Integer> lines = covered.getOrDefault(name.asInternalName(), Set.of());
      coverage.loadBlockDataOnly(
          new LineMapper(code)
              .mapLines(name).entrySet().stream()
                  .filter(block -> lines.containsAll(block.getValue()))
                  .map(Map.Entry::getKey)
                  .toList());
    }
  }

  @Override
  public Feature provides() {
    return Handover.feature();
  }

  @Override
  public String description() {
    return "Fault localization";
  }
}
