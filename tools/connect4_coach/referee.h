#pragma once

#include <cstdint>
#include <string>

#include "common/random.h"
#include "connect4/coach/explanation.h"
#include "connect4/coach/move_reason.h"
#include "connect4/puzzles/puzzle.h"

namespace qd::connect4 {

/// Checks what the coach and the puzzles claim, by the rules of the game and a solver of its own.
/// Each check returns what is wrong, or nothing.
class Referee {
 public:
  /// The solver must agree with the result, each forced move must be forced, and a strategy, played
  /// as its sentences word it, must reach its aim in some random games.
  std::string Fault(const Board& board, const Proof& proof);
  /// Every proof that is found on the board itself, where no score points the way.
  std::string FaultOfUnguidedProofs(const Board& board);
  std::string Fault(const Board& board, const Explanation& explanation);
  std::string Fault(const Board& board, const ReviewedMove& move, const MoveReason& reason);
  std::string Fault(const Puzzle& puzzle);

  /// The number of proofs checked so far.
  std::int64_t Proofs() const { return proofs_; }

 private:
  /// The score for the side to move, also of a finished game.
  int Score(const Board& board);
  /// Best play to the end that starts with the proof's moves.
  std::string LineFault(Board board, const std::vector<int>& line, const Proof& proof);
  std::string StrategyFault(const Board& board, const Proof& proof);

  Engine engine_{{.memoryMib = 64}};
  Random random_{1};
  std::int64_t proofs_ = 0;
};

}  // namespace qd::connect4
