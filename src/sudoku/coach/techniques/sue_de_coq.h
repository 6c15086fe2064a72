#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// Cells where a box meets a line, with others of each, that have as many digits as cells and no
/// digit twice. A finding's size is its number of cells.
bool FindSueDeCoq(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
