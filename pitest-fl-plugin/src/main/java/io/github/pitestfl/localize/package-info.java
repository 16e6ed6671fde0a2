/**
 * One run, from the suite to the ranking. {@link io.github.pitestfl.localize.Localizer} holds the
 * steps in order; nothing here knows PIT or Maven.
 */
@NullMarked
package io.github.pitestfl.localize;

import org.jspecify.annotations.NullMarked;
