package demo;

final class Area {
  int of(int width, int height) {
    return width + height; // fault
  }
}
