package io.github.pitestfl.mutate;

import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.RETURN;

import io.github.pitestfl.instrument.Layout;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Puts a switch before each instruction of a method that some mutant changes. */
final class MethodWeaver {
  /** Instructions; a method with this many may be near the JVM's limit of 64 KB. */
  static final int HUGE = 16_000;

  private final MethodNode method;
  private final Layout layout;
  private final Map<Integer, LabelNode> labels = new HashMap<>();

  MethodWeaver(MethodNode method, Layout layout) {
    this.method = method;
    this.layout = layout;
  }

  void weave(Map<Integer, List<Splice>> mutations) {
    Map<Integer, SortedMap<Integer, Splice>> inline = new TreeMap<>();
    Map<Integer, SortedMap<Integer, Splice>> onThrow = new TreeMap<>(Comparator.reverseOrder());
    mutations.forEach(
        (id, splices) -> {
          for (Splice splice : splices) {
            (splice.kind() == Splice.Kind.ON_THROW ? onThrow : inline)
                .computeIfAbsent(splice.at(), at -> new TreeMap<>())
                .put(id, splice);
          }
        });
    // Every label goes in first, so that it stands before the switch of its instruction.
    inline.keySet().forEach(this::labelAt);
    inline.forEach(this::weaveInline);
    onThrow.forEach(this::weaveHandler);
  }

  private void weaveInline(int at, SortedMap<Integer, Splice> splices) {
    LabelNode after = new LabelNode();
    method.instructions.insert(layout.instruction(at), after);
    method.instructions.insertBefore(layout.instruction(at), dispatch(at, splices, after));
  }

  /** The last in the exception table, so it sees only what would leave the method. */
  private void weaveHandler(int from, SortedMap<Integer, Splice> splices) {
    LabelNode handler = new LabelNode();
    method.tryCatchBlocks.add(new TryCatchBlockNode(labelAt(from), handler, handler, null));
    method.instructions.add(handler);
    method.instructions.add(dispatch(from, splices, handler));
    method.instructions.add(new InsnNode(ATHROW));
  }

  /** Ends where the unmutated code goes on. */
  private InsnList dispatch(int at, SortedMap<Integer, Splice> splices, LabelNode after) {
    LabelNode unmutated = new LabelNode();
    LookupSwitchInsnNode choice = new LookupSwitchInsnNode(unmutated, null, null);
    InsnList all = new InsnList();
    all.add(new FieldInsnNode(GETSTATIC, Schemata.SWITCH, "active", "I"));
    all.add(choice);
    splices.forEach(
        (id, splice) -> {
          LabelNode start = new LabelNode();
          choice.keys.add(id);
          choice.labels.add(start);
          MethodNode written = new MethodNode();
          splice
              .code()
              .accept(new Code(written, layout.instruction(at), this::labelAt, method.maxLocals));
          all.add(start);
          int last =
              written.instructions.size() == 0 ? NOP : written.instructions.getLast().getOpcode();
          all.add(written.instructions);
          if (last != GOTO && last != ATHROW && (last < IRETURN || last > RETURN)) {
            all.add(
                new JumpInsnNode(GOTO, splice.kind() == Splice.Kind.INSTEAD ? after : unmutated));
          }
        });
    all.add(unmutated);
    return all;
  }

  private LabelNode labelAt(int at) {
    if (layout.instruction(at) instanceof LabelNode own) {
      return own;
    }
    return labels.computeIfAbsent(
        at,
        unused -> {
          LabelNode label = new LabelNode();
          method.instructions.insertBefore(layout.instruction(at), label);
          return label;
        });
  }
}
