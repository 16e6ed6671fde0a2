package demo;

final class Pool {
  private int open;

  int lease(int size) {
    open = open + 1; // counts
    return size - 1; // fault
  }

  int open() {
    return open;
  }
}
