#pragma once

#include <span>
#include <vector>

#include "connect4/coach/proof.h"
#include "connect4/engine/engine.h"

namespace qd::connect4 {

/// Why a position is won, drawn or lost.
struct Explanation {
  Verdict verdict;
  /// In a draw it shows that one side cannot win. Its idea is Idea::Search if none was found.
  Proof proof;
  /// Best play for both sides, which starts with the proof's moves. It goes to the end of the game
  /// unless the position could not be solved in time.
  std::vector<int> line;
  /// Those on the board now.
  std::vector<Threat> threats;
  /// The verdict, and then the reason.
  std::vector<Statement> sentences;
};

/// Explains a position of any shape. What is proved without the solver is given even where that
/// does not cover the shape or runs out of time. Throws IllegalMove on a finished game.
/// As far as `along` is best play it keeps to that line, so that a reason stays the same while the
/// player steps through it.
Explanation Explain(Engine& engine, const Board& board, const PlayerNames& names = {},
                    Seconds timeLimit = Seconds(5), CancelToken cancel = {},
                    std::span<const int> along = {});

/// An estimate, put right where a proof says otherwise.
Verdict WithProof(Verdict verdict, const Proof& proof);

}  // namespace qd::connect4
