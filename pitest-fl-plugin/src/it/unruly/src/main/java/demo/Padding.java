package demo;

import java.util.ArrayList;
import java.util.List;

final class Padding {
  List<long[]> blocks(int wanted) {
    List<long[]> blocks = new ArrayList<>();
    while (blocks.size() / 100_000 < wanted) { // fault
      blocks.add(new long[1 << 16]);
    }
    return blocks;
  }
}
