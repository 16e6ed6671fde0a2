package demo;

final class Ports {
  int parse(String address) {
    try {
      String digits = address.substring(address.indexOf(':')); // fault
      int port = Integer.parseInt(digits); // throws
      return Math.abs(port); // after the throw
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("no port in " + address, e);
    }
  }
}
