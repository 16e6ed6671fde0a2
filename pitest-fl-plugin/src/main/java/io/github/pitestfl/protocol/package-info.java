/**
 * The messages between Maven and a worker JVM. Both ends come from the same jar, so they are plain
 * serializable values.
 */
@NullMarked
package io.github.pitestfl.protocol;

import org.jspecify.annotations.NullMarked;
