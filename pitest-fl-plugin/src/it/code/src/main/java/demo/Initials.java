package demo;

final class Initials {
  String of(String name) {
    char last = name.charAt(name.length()); // fault
    return name.charAt(0) + "" + last; // after the throw
  }
}
