#pragma once

#include <vector>

#include "sudoku/game/record.h"

namespace qd::sudoku::review {

/// A move, or the undoing of some.
struct Turn {
  /// Of a move that was undone, only its digits are known.
  Command change;
  /// An undo has the time of the move after it.
  Duration at{0};
  bool helped = false;
  /// How many moves it takes back; 0 for a move.
  int undoes = 0;
  /// Whether moves just before it were not kept, so that the time since the last is no pause.
  bool afterGap = false;
};

/// What happened in a game, in order.
struct Chronicle {
  std::vector<Turn> turns;
  /// Whether every move has its time. If not, all times are 0.
  bool timed = false;

  static Chronicle Of(const GameRecord& record);

  /// The shortest time without a move that counts as a long pause for this player.
  Duration LongPause() const;
};

}  // namespace qd::sudoku::review
