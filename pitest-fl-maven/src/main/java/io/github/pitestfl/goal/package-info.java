/** The Maven goal for projects that do not use PIT. It only connects Maven to the plugin's core. */
@NullMarked
package io.github.pitestfl.goal;

import org.jspecify.annotations.NullMarked;
