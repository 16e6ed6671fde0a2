package io.github.pitestfl.evidence;

import java.util.Map;

/**
 * Facts about the run as a whole.
 *
 * @param mode {@code fast} or {@code full}
 * @param stoppedEarly whether the time limit ended the experiments
 * @param millis wall time of each step, in the order in which they ran
 */
public record Run(String mode, int workers, boolean stoppedEarly, Map<String, Long> millis) {}
