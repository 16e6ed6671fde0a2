package demo;

final class Perimeter {
  int of(int width, int height) {
    return 2 * (width - height); // fault
  }
}
