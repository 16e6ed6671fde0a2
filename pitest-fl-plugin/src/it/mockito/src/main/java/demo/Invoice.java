package demo;

class Invoice {
  interface Prices {
    int of(String item);
  }

  int total(Prices prices, boolean waived) {
    if (waived) { // skips the stub
      return 8;
    }
    return prices.of("tea") - 3; // fault
  }
}
