package io.github.pitestfl.patch;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.pitestfl.instrument.Classes;
import io.github.pitestfl.runner.Deadline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

class RecompilerTest {
  private final Recompiler compiler = new Recompiler(List.of());

  @AfterEach
  void close() {
    compiler.close();
  }

  @Test
  void keepsTheRelease() throws NoPatch {
    byte[] made = requireNonNull(compile(compiler, "s", "s.trim()").orElseThrow().get("A"));
    assertThat(Classes.parse(made).version).isEqualTo(Opcodes.V1_8);
  }

  @Test
  void refusesAMethodThatTheReleaseLacks() throws NoPatch {
    assertThat(compile(compiler, "s", "s.strip()")).isEmpty();
  }

  @Test
  void allowsItWhereTheFileAlreadyUsesSuchMethods() throws NoPatch {
    assertThat(compile(compiler, "s.stripLeading()", "s.strip()")).isPresent();
  }

  @Test
  void saysSoWhereTheFileItselfDoesNotCompile() {
    assertThatThrownBy(() -> compile(compiler, "generated()", "generated().trim()"))
        .isInstanceOf(NoPatch.class)
        .hasMessageContaining("cannot find symbol");
  }

  @Test
  void saysSoWhereThereIsNoCompiler() {
    try (Recompiler none = new Recompiler(Optional::empty)) {
      assertThatThrownBy(() -> compile(none, "s", "s.trim()"))
          .isInstanceOf(NoPatch.class)
          .hasMessageContaining("run Maven on a JDK");
    }
  }

  private static Optional<Map<String, byte[]>> compile(Recompiler with, String old, String edited)
      throws NoPatch {
    ClassNode built = new ClassNode();
    built.version = Opcodes.V1_8;
    built.sourceFile = "A.java";
    String head = "class A { String m(String s) { return ";
    Rewrite change = new Rewrite(head.length(), head.length() + old.length(), edited);
    Draft draft = new Draft(new SourceText(head + old + "; } }"), change, List.of());
    return with.compile(built, draft, Deadline.never());
  }
}
