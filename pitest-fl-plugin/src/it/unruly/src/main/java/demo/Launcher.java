package demo;

final class Launcher {
  int start(int arguments) {
    if (arguments <= 1) { // fault
      System.exit(2);
    }
    return arguments;
  }
}
