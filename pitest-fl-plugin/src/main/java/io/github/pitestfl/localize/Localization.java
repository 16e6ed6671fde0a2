package io.github.pitestfl.localize;

import io.github.pitestfl.evidence.Evidence;
import io.github.pitestfl.rank.Ranking;
import io.github.pitestfl.source.Sources;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * The result of a run on a red suite.
 *
 * @param mask hides secrets in the user's text
 * @param coveredLines what the whole suite ran, by internal class name
 */
public record Localization(
    Evidence evidence,
    Ranking ranking,
    Sources sources,
    UnaryOperator<String> mask,
    Map<String, Set<Integer>> coveredLines) {}
