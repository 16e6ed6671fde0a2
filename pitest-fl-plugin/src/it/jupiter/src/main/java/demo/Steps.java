package demo;

final class Steps {
  int next(int from, int stride) {
    return from - stride; // fault
  }
}
