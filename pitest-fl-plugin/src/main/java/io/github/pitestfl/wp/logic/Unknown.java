package io.github.pitestfl.wp.logic;

/** The value of what the run did not show, and of an operation that would throw. */
public enum Unknown {
  VALUE
}
