package io.github.pitestfl.instrument;

import java.util.Set;
import org.objectweb.asm.tree.ClassNode;

/** A change to classes of the JDK or of a library, made in every worker. */
public interface Hook {
  /** Internal names. A class that the worker does not have is passed over. */
  Set<String> classNames();

  /** May change method bodies only, and must keep their stack map frames right. */
  void apply(ClassNode node);
}
