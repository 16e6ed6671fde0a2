package demo;

class Meter {
  int reading() {
    return 100; // stubbed
  }

  int used(int before) {
    return reading() + before; // fault
  }
}
