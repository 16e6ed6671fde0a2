/**
 * What the unmutated program does: the suite once, and then each failing test alone. From that come
 * the sites that can be at fault, and the tests that reach each.
 */
@NullMarked
package io.github.pitestfl.observe;

import org.jspecify.annotations.NullMarked;
