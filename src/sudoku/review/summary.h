#pragma once

#include <string>

#include "common/clock.h"

namespace qd::sudoku::review {

/// What a game came to. No moment is in two of the three times.
struct Summary {
  int mistakes = 0;
  int guesses = 0;
  /// With no wrong digit on the board.
  int pauses = 0;
  Duration inPauses{0};
  Duration astray{0};
  /// Whether some of that time ended in an undo, of which only the latest possible time is known.
  bool astrayAtMost = false;
  Duration onNotes{0};

  std::string Text() const;
};

}  // namespace qd::sudoku::review
