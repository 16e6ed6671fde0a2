package demo;

final class Age {
  boolean isAdult(int years) {
    return years > 18; // fault
  }
}
