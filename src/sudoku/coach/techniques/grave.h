#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

// The bivalue universal grave, or BUG. It holds only in a puzzle with one solution.

/// One candidate alone keeps every digit from having two places in each house, and each cell two
/// digits.
bool FindBugPlusOne(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
