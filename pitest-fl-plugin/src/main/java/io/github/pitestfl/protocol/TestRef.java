package io.github.pitestfl.protocol;

import java.io.Serializable;

/** Names a test, and is enough to run it again. */
public final class TestRef implements Serializable {
  private static final long serialVersionUID = 1;

  /** The class that Surefire would run to reach it. */
  public final String className;

  /** The test framework's own name for it. */
  public final String address;

  /** {@code Class#method}; only the class where a class's set-up or tear-down is meant. */
  public final String id;

  private final boolean container;

  public TestRef(String className, String address, String id) {
    this(className, address, id, false);
  }

  private TestRef(String className, String address, String id, boolean container) {
    this.className = className;
    this.address = address;
    this.id = id;
    this.container = container;
  }

  public TestRef asContainer() {
    return new TestRef(className, address, id, true);
  }

  /** Whether it stands for the set-up and tear-down around other tests. */
  public boolean isContainer() {
    return container;
  }
}
