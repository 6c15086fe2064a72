#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// A digit that a box can take only in one line, which the rest of the line then cannot.
bool FindPointing(const CandidateState& state, const Sink& sink);
/// A digit that a line can take only in one box, which the rest of the box then cannot.
bool FindClaiming(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
