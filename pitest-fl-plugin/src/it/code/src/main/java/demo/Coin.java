package demo;

enum Coin {
  NICKEL(5),
  DIME(11); // fault

  final int cents;

  Coin(int cents) {
    this.cents = cents;
  }
}
