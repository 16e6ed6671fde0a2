package io.github.pitestfl.observe;

import io.github.pitestfl.instrument.Classes;
import java.util.LinkedHashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;

/** The classes that a class refers to. Its constant pool is far quicker to read than its code. */
final class ConstantPool {
  private static final int CLASS = 7;
  private static final int FIELD_REFERENCE = 9;

  private ConstantPool() {}

  /** The compiler lists the owner of an inlined constant too. */
  static Set<String> classes(Classes classes, String className) {
    return read(classes, className, CLASS);
  }

  static Set<String> fieldOwners(Classes classes, String className) {
    return read(classes, className, FIELD_REFERENCE);
  }

  private static Set<String> read(Classes classes, String className, int tag) {
    Set<String> names = new LinkedHashSet<>();
    for (ClassReader reader : classes.bytes(className).map(ClassReader::new).stream().toList()) {
      char[] buffer = new char[reader.getMaxStringLength()];
      for (int item = 1; item < reader.getItemCount(); item++) {
        int offset = reader.getItem(item);
        if (offset > 0 && reader.readByte(offset - 1) == tag) {
          names.add(
              tag == CLASS ? reader.readUTF8(offset, buffer) : reader.readClass(offset, buffer));
        }
      }
    }
    return names;
  }
}
