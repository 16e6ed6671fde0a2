package demo;

final class Change {
  int due(int paid, int price) {
    return paid + price; // fault
  }
}
