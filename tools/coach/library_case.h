#pragma once

#include <string_view>

#include "sudoku/coach/candidate_state.h"
#include "sudoku/coach/technique.h"
#include "sudoku/grid/position.h"

namespace qd::sudoku {

/// A line of HoDoKu's regression library: a position and the step to find in it.
struct LibraryCase {
  const Technique* technique = nullptr;
  Position position;
  Effect expected;
  /// Whether the technique must find nothing at all.
  bool mustFail = false;

  /// Throws std::invalid_argument if the line is not such a case, or its technique is unknown.
  static LibraryCase Parse(std::string_view line);

  /// Whether a step has exactly the expected result, or the placement that it amounts to.
  bool Matches(const Step& step) const;
};

}  // namespace qd::sudoku
