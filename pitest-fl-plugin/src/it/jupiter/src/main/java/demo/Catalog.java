package demo;

import java.util.List;

final class Catalog {
  String last(List<String> names) {
    return names.get(names.size()); // fault
  }
}
