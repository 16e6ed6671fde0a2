package demo;

final class Legacy {
  int remaining(int all, int used) {
    return all + used; // fault
  }
}
