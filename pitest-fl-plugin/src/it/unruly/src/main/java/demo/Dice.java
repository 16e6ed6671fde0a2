package demo;

final class Dice {
  int faces(int dice) {
    return 6 * dice; // sound
  }
}
