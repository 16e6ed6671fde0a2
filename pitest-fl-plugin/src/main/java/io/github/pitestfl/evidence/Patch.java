package io.github.pitestfl.evidence;

import java.util.List;

/**
 * A source edit that was compiled, and then passed the failing tests listed here and every passing
 * test that reaches it.
 *
 * @param mutant the fixing mutant that it came from
 * @param file relative to the module, with {@code /}
 * @param diff unified, with paths as {@code git apply} wants them; secrets are never in it
 * @param firstLine first of the lines that {@code replacement} takes the place of, from 1
 * @param lastLine last of those lines
 * @param passingTests how many passing tests it was run against
 */
public record Patch(
    int mutant,
    String file,
    String diff,
    int firstLine,
    int lastLine,
    List<String> replacement,
    List<Integer> fixes,
    int passingTests) {}
