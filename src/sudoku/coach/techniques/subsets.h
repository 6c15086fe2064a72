#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// Cells of a house that have only as many digits between them as they are cells.
bool FindNakedSubset(const CandidateState& state, const Sink& sink, int size);
/// A naked subset that lies in both a box and a line, and removes candidates from each.
bool FindLockedSubset(const CandidateState& state, const Sink& sink, int size);
/// Digits that have only as many places in a house as they are digits.
bool FindHiddenSubset(const CandidateState& state, const Sink& sink, int size);

}  // namespace qd::sudoku
