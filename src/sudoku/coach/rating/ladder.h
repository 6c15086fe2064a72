#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/coach/finder.h"
#include "sudoku/coach/technique.h"
#include "sudoku/grid/level.h"

namespace qd::sudoku {

/// What a board must have for a method to find anything. See Prospects.
enum class Prospect : std::uint8_t { Any, PatternDigit, Subset };

/// A technique as the Sudoku Explainer scale grades it.
struct Method {
  const Technique* technique;
  Finder find;
  Level level;
  /// No step of it rates lower.
  int leastTenths;
  /// The rating of a finding of this size, or 0 if the scale does not have that form.
  int (*grade)(int leastTenths, int size);
  /// The rating from which plainer methods do all its work, so that it need not be tried.
  int spareFromTenths;
  Prospect prospect;
};

/// Methods among whose steps the lowest rating wins.
using Rung = std::vector<Method>;

/// The Explainer's default order. A rung is tried only when none before it has a step.
const std::vector<Rung>& Ladder();

}  // namespace qd::sudoku
