package io.github.pitestfl.wp.logic;

/** An object or array, by name. Its fields and elements are variables of their own. */
public record Reference(String name) {
  public static final Reference NULL = new Reference("null");

  /** The name of the variable that holds one field or element. */
  public String cell(Object key) {
    return name + "." + key;
  }
}
