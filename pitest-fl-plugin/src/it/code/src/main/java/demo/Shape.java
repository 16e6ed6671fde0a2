package demo;

sealed interface Shape {
  record Square(int side) implements Shape {}

  record Oblong(int width, int height) implements Shape {}

  default int area() {
    return switch (this) {
      case Square square -> square.side() * square.side();
      case Oblong oblong -> oblong.width() + oblong.height(); // fault
    };
  }
}
