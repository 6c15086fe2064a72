#pragma once

#include <string>
#include <vector>

#include "connect4/coach/proof.h"
#include "connect4/engine/engine.h"

namespace qd::connect4 {

/// Why a move was not the best.
struct MoveReason {
  /// The proof's, but for a missed win or block and for playing under a threat.
  Idea idea = Idea::Search;
  /// One sentence.
  std::string text;
  /// Best play after the move, and from before it with the better column first, as far as known.
  std::vector<int> line;
  std::vector<int> betterLine;
  /// Whether the proof shows what the better column would have done, along `betterLine`. If not,
  /// it refutes the move, along `line`.
  bool missed = false;
  Proof proof;
};

inline constexpr int quickLossMoves = 3;

/// Whether the move lets the other side win within three moves where that could be avoided, or
/// with the next disc. The game may have been lost already.
bool IsQuickLoss(const ReviewedMove& move);

/// Explains a move that was played on this board and not graded best.
MoveReason ExplainMove(Engine& engine, const Board& board, const ReviewedMove& move,
                       const PlayerNames& names = {}, Seconds timeLimit = Seconds(5),
                       CancelToken cancel = {});

}  // namespace qd::connect4
