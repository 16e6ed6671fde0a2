package demo;

record Receipt(int price, int discount) {
  String text() {
    return String.format(
        """
        Price: %d
        To pay: %d
        """,
        Math.abs(price), Math.abs(price + discount)); // fault
  }
}
