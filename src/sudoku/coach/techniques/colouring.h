#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

// A finding's size is its number of coloured cells.

/// Candidates that see both colours of one network.
bool FindColourTrap(const CandidateState& state, const Sink& sink);
/// A colour that appears twice in a house.
bool FindColourWrap(const CandidateState& state, const Sink& sink);
/// Colours of two networks see each other, and candidates see both their opposites.
bool FindMultiColouring1(const CandidateState& state, const Sink& sink);
/// A colour that sees both colours of another network.
bool FindMultiColouring2(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
