/**
 * One thin adapter for each of PIT's extension points, and the only code that knows PIT. On a green
 * suite they leave PIT alone; on a red one they use it only to write its reports.
 */
@NullMarked
package io.github.pitestfl.pit;

import org.jspecify.annotations.NullMarked;
