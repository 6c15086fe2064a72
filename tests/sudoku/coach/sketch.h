#pragma once

#include <string_view>

#include "sudoku/coach/candidate_state.h"
#include "sudoku/grid/position.h"

// A short notation for patterns on an otherwise empty board. CELLS is such as `r1c25,r34c7`.
namespace qd::sudoku {

/// Clauses between spaces: `CELLS=12` leaves cells only those candidates, `CELLS:1` enters a digit,
/// and `5@r1=CELLS` leaves a row (or `c1`, `b1`) only those places for a digit.
Position Sketch(std::string_view clauses);

/// Clauses between spaces: `CELLS-12` removes candidates, and `CELLS:1` places a digit.
Effect SketchEffect(std::string_view clauses);

}  // namespace qd::sudoku
