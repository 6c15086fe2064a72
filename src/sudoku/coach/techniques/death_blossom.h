#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// A cell each of whose candidates would lock an almost locked set, and a digit that all those sets
/// have. A finding's size is its number of cells.
bool FindDeathBlossom(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
