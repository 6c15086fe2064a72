#pragma once

#include <optional>

#include "common/clock.h"
#include "sudoku/review/guide.h"

namespace qd::sudoku::review {

/// How much reasoning a person can have done for one digit without writing any of it down. A round
/// makes every step of its techniques, so that no order of looking is assumed.
struct Allowance {
  /// Rounds of singles that are placed in the head.
  int singles = 0;
  /// Rounds of the techniques up to medium.
  int basics = 0;
  /// Rounds of the harder ones, up to `ceiling`.
  int patterns = 0;
  Level ceiling = Level::Medium;

  /// After thinking for that long, or for all anyone knows, in a puzzle of that level.
  static Allowance For(std::optional<Duration> thought, Level level);
};

/// Tells deduced digits from guessed ones, through one game.
class Reach {
 public:
  explicit Reach(const Guide& guide) : guide_(guide), ruledOut_{guide.GetPuzzle().Size()} {}

  /// Whether the cell's true digit follows from a sound board. If so, what was ruled out on the way
  /// counts as known from then on.
  bool Finds(const BoardState& sound, Spot cell, Allowance allowance);

 private:
  /// These return whether they changed the board. The first sees to no more than `cell` if it can.
  bool PlaceSingles(BoardState& board, Spot cell) const;
  bool RuleOut(BoardState& board, Level from, Level to) const;

  const Guide& guide_;
  PerSpot<DigitMask> ruledOut_;
};

}  // namespace qd::sudoku::review
