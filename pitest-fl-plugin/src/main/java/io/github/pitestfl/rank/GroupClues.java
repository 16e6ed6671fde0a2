package io.github.pitestfl.rank;

import java.util.List;
import java.util.Map;

/**
 * What the combined ranking of one group of failing tests is computed from.
 *
 * @param sites for each site that those tests execute, its clues; one that is absent is 0
 */
public record GroupClues(List<Integer> tests, Map<Integer, Map<Clue, Double>> sites) {}
