package demo;

final class Boxes {
  int eggs(int boxes) {
    return boxes * Units.DOZEN;
  }

  boolean isFull(int eggs) {
    return eggs == Units.DOZEN;
  }
}
