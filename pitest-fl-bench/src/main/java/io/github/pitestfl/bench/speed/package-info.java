/**
 * Compares the plugin with {@code mvn test} and with stock PIT: in time and memory, and cell by
 * cell. All contenders run on the same compiled project.
 */
@NullMarked
package io.github.pitestfl.bench.speed;

import org.jspecify.annotations.NullMarked;
