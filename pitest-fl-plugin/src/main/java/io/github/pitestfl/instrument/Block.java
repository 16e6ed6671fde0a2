package io.github.pitestfl.instrument;

import java.util.List;

/**
 * Instructions of one line that are entered only at the first.
 *
 * @param method name and descriptor
 * @param line 0 where the class file has no line numbers
 * @param staticOwners the other classes whose static fields it reads
 */
public record Block(String className, String method, int line, List<String> staticOwners) {
  public String methodName() {
    return method.substring(0, method.indexOf('('));
  }
}
