package demo;

final class Tag {
  int length(int letters, int brackets) {
    return letters - brackets; // fault
  }
}
