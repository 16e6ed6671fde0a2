/**
 * What every command needs: JSON files, tables and errors meant for the user. Nothing here knows a
 * command.
 */
@NullMarked
package io.github.pitestfl.bench.common;

import org.jspecify.annotations.NullMarked;
