#pragma once

#include "sudoku/board/spot_set.h"

namespace qd::sudoku {

/// A board in small, for a list.
struct Thumbnail {
  SpotSet filled;
  int size = classicSize;

  bool operator==(const Thumbnail&) const = default;
};

}  // namespace qd::sudoku
