#pragma once

#include <optional>
#include <vector>

#include "connect4/coach/proof.h"
#include "connect4/engine/exact/solver.h"
#include "connect4/puzzles/puzzle.h"

namespace qd::connect4 {

/// Turns 7x6 positions into puzzles. It asks the solver only for facts, and settles ties from the
/// middle outwards, so neither the table, the book nor the order of the search changes a puzzle.
class PuzzleSetter {
 public:
  explicit PuzzleSetter(CancelToken cancel = {});

  /// The puzzle that an unfinished game is, with that goal for the side to move, if it is one.
  std::optional<Puzzle> Set(const Board& board, PuzzleGoal goal);

  /// False only if Set would give no puzzle of that level. It looks no further ahead than the level
  /// does, and so costs far less up to medium; above that it is always true.
  bool MayBe(const Board& board, PuzzleGoal goal, PuzzleLevel level);

 private:
  bool CanReach(const Board& board, PuzzleGoal goal);
  std::optional<Puzzle> SetWin(const Board& start);
  std::optional<Puzzle> SetDraw(const Board& start);
  /// The column that reaches the goal, if no other does.
  std::optional<int> OnlyColumn(const Board& board, PuzzleGoal goal);
  /// The best reply after which the player again has one right column, if there is such a reply.
  std::optional<int> TestingReply(const Board& board, PuzzleGoal goal);
  /// How far one must see to know that the column loses.
  int SightToRefute(const Board& board, int column);
  int Score(const Board& board) { return solver_.Solve(board, budget_).lower; }

  Solver solver_;
  Budget budget_;
};

}  // namespace qd::connect4
