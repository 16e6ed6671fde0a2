/**
 * What runs in the user's test JVM: it loads their classes, runs their tests and says how they
 * ended. It uses the JDK and the user's own test framework, and nothing else.
 */
@NullMarked
package io.github.pitestfl.worker;

import org.jspecify.annotations.NullMarked;
