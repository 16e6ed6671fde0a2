/**
 * Configuration keys as suspects: which tests read them, which other values are worth trying, and
 * which values are secret. The user's files are only read; a mutant is an edited copy.
 */
@NullMarked
package io.github.pitestfl.config;

import org.jspecify.annotations.NullMarked;
