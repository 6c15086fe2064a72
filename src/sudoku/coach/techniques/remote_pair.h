#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// Four or more cells with the same two candidates, each seeing the next. A finding's size is its
/// number of cells.
bool FindRemotePair(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
