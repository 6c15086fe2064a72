#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// The last blank cell of a house.
bool FindFullHouse(const CandidateState& state, const Sink& sink);
/// A digit with one place left in a house. Size 0 in a box, which come first, and 1 in a line.
bool FindHiddenSingle(const CandidateState& state, const Sink& sink);
/// A cell with one candidate left.
bool FindNakedSingle(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
