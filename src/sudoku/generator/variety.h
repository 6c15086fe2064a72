#pragma once

#include <cstdint>
#include <vector>

#include "sudoku/coach/technique.h"
#include "sudoku/grid/level.h"

namespace qd::sudoku {

/// The families that are not to supply the hardest step of this seed's puzzle. Left to chance, most
/// hard puzzles hinge on a single-digit pattern and most expert ones on a wing.
std::vector<Family> FamiliesToAvoid(Level level, std::uint64_t seed);

}  // namespace qd::sudoku
