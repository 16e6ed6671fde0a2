package io.github.pitestfl.config;

import io.github.pitestfl.probe.KeyEvents;
import java.util.List;

/** One token from a worker; {@link KeyEvents} describes the fields. */
record Event(char kind, String file, int line, List<String> holders, String key) {
  static Event parse(String token) {
    String[] fields = token.substring(KeyEvents.PREFIX.length()).split("\t", 5);
    List<String> holders = fields[3].isEmpty() ? List.of() : List.of(fields[3].split("\\|"));
    return new Event(
        fields[0].charAt(0), fields[1], Integer.parseInt(fields[2]), holders, fields[4]);
  }
}
