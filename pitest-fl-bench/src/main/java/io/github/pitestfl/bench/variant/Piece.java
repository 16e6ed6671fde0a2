package io.github.pitestfl.bench.variant;

import java.util.List;

/** A stretch of a source file that writes itself out, mutating where the dice say so. */
interface Piece {

  void render(Rendering out);

  /** Text that never changes. */
  record Verbatim(String text) implements Piece {
    @Override
    public void render(Rendering out) {
      out.append(text);
    }
  }

  record Sequence(List<Piece> pieces) implements Piece {
    @Override
    public void render(Rendering out) {
      for (Piece piece : pieces) {
        piece.render(out);
      }
    }
  }
}
