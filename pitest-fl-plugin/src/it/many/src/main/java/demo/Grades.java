package demo;

final class Grades {
  int raised(int points) {
    return points - 1; // fault
  }

  int doubled(int points) {
    return points * 3; // fault
  }

  int halved(int points) {
    return points % 2; // fault
  }
}
