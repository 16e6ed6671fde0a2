/** The user's source files: where they are, their text, and their syntax trees. Read-only. */
@NullMarked
package io.github.pitestfl.source;

import org.jspecify.annotations.NullMarked;
