package demo;

class Tax {
  static int rate() {
    return 20; // stubbed
  }

  int on(int hundreds) {
    return hundreds + rate(); // fault
  }
}
