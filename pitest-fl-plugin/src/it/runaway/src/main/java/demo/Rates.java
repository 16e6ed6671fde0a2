package demo;

import java.util.HashMap;
import java.util.Map;

final class Rates {
  private static final Map<String, Integer> CACHE = new HashMap<>();

  int of(String name) {
    if (name.length() > 98) { // changes nothing
      CACHE.get(name);
    }
    if (name.isEmpty()) { // poisons
      CACHE.put("bonus", 1);
    }
    if (name.length() > 99) { // changes nothing
      CACHE.get(name);
    }
    return name.length() + CACHE.getOrDefault("bonus", 0);
  }
}
