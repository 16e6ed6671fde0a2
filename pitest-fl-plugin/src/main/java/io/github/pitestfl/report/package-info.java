/**
 * Presents evidence and its ranking, with one writer for each format. Writers see the run only
 * through {@link io.github.pitestfl.report.Findings}, in which secrets are already masked.
 */
@NullMarked
package io.github.pitestfl.report;

import org.jspecify.annotations.NullMarked;
