package demo;

final class Limit {
  boolean allows(int size) {
    return size < 700; // fault
  }
}
