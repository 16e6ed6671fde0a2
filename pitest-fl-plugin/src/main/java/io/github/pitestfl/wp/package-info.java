/**
 * Weakest-precondition localization of Java methods. It reads the postcondition off a failure,
 * records the failing call, and translates the method for {@link io.github.pitestfl.wp.logic}.
 */
@NullMarked
package io.github.pitestfl.wp;

import org.jspecify.annotations.NullMarked;
