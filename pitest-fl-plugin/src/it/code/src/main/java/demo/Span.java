package demo;

enum Span {
  NONE(0),
  HOUR(1),
  DAY(24);

  final int minutes;

  Span(int hours) {
    minutes = hours * 61; // fault
  }
}
