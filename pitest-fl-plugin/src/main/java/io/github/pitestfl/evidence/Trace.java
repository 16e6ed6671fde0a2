package io.github.pitestfl.evidence;

import java.util.List;

/**
 * What one failing test did, in order, when run alone on the unmutated program. The <i>last
 * step</i> is the last line of test code that called into the project: usually the failing
 * assertion.
 *
 * @param lastStep the sites executed in the last step, in order
 * @param earlier the sites executed before the last step, when the test had not yet failed
 * @param slice the sites on which the failure depends, through data or control, the nearest first
 * @param dataSlice those whose values flow into it
 */
public record Trace(
    int test,
    List<Integer> lastStep,
    List<Integer> earlier,
    List<Integer> slice,
    List<Integer> dataSlice) {}
