package demo;

import java.util.List;

final class Shelf {
  int free(int size, List<String> books) {
    return size + books.size(); // fault
  }
}
