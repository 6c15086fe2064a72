#pragma once

#include <string>
#include <vector>

#include "sudoku/game/look.h"

namespace qd::sudoku {

/// A board to look at.
struct Diagram {
  BoardLook look;
  std::vector<SpotLink> links;
  /// The part of the board to draw.
  Region region;
  /// For a RuleScene. A classic board may leave them empty.
  variants::Rules rules;
  std::string drawings;
};

}  // namespace qd::sudoku
