package io.github.pitestfl.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.tree.ClassNode;

class SourcesTest {
  @Test
  void findsTheFileOfAClassThatDoesNotNameIt(@TempDir Path module) throws IOException {
    Files.writeString(
        Files.createDirectories(module.resolve("code/shop")).resolve("Cart.java"), "");
    ClassNode type = new ClassNode();
    type.name = "shop/Cart$Item";

    assertThat(new Sources(module, List.of(Path.of("code")), UTF_8).fileOf(type))
        .isEqualTo("code/shop/Cart.java");
  }
}
