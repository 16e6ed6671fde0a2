package io.github.pitestfl.patch;

/** No edit of a place can be checked. The message ends the sentence that tells the user why. */
final class NoPatch extends Exception {
  private static final long serialVersionUID = 1;

  NoPatch(String because) {
    super(because);
  }

  NoPatch(String because, Throwable cause) {
    super(because, cause);
  }

  static NoPatch outOfTime() {
    return new NoPatch("there was no time left to test one; fl.timeLimit allows more");
  }
}
