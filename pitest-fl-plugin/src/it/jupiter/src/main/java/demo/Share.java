package demo;

final class Share {
  int each(int total, int people) {
    return total % people; // fault
  }
}
