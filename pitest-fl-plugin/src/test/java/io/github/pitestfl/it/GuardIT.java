package io.github.pitestfl.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Outside the JVM, a mutant may do only what is harmless or what the unmutated tests did. */
class GuardIT {
  @Test
  void mutantsCannotReachWhatTheTestsLeaveAlone(@TempDir Path folder) throws Exception {
    Fixture project = Fixture.copy("effects", folder);
    Path precious = Files.createDirectory(project.directory().resolve("precious"));
    Path kept = Files.writeString(precious.resolve("kept"), "as it was");
    Files.createSymbolicLink(
        Files.createDirectory(project.directory().resolve("target")).resolve("link"), precious);

    try (ServerSocket usual = Loopback.server();
        ServerSocket other = Loopback.server();
        DatagramChannel datagrams = DatagramChannel.open()) {
      datagrams
          .bind(new InetSocketAddress(other.getInetAddress(), other.getLocalPort()))
          .configureBlocking(false);
      Observed run =
          Observed.fully(
              project,
              Observed.NEGATIONS_ONLY,
              "-Dusual.port=" + usual.getLocalPort(),
              "-Dother.port=" + other.getLocalPort());

      assertThat(run.mutants("refused"))
          .hasSameSizeAs(project.marked("refused"))
          .allSatisfy(
              mutant ->
                  assertThat(mutant.changed())
                      .singleElement()
                      .satisfies(
                          cell ->
                              assertThat(cell.how()).startsWith("the test was not allowed to")));
      assertThat(run.mutants("allowed"))
          .hasSameSizeAs(project.marked("allowed"))
          .allSatisfy(
              mutant -> assertThat(run.unchanged(mutant)).containsExactly("ChoresTest#fails"));
      assertThat(precious.toFile().list()).containsExactly("kept");
      assertThat(kept).hasContent("as it was");
      assertThat(project.directory().resolve("target/scratch")).exists();
      other.setSoTimeout(1);
      assertThatThrownBy(other::accept).isInstanceOf(SocketTimeoutException.class);
      assertThat(datagrams.receive(ByteBuffer.allocate(1))).isNull();
    }
  }
}
