#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

// A finding's size is its number of cells.

/// The most sets in an ALS chain.
inline constexpr int longestAlsChain = 10;

/// Two almost locked sets that compete for one digit, or for two.
bool FindAlsXz(const CandidateState& state, const Sink& sink);
/// Three almost locked sets, the middle one competing with each of the others for another digit.
bool FindAlsXyWing(const CandidateState& state, const Sink& sink);
/// The same with four sets or more.
bool FindAlsChain(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
