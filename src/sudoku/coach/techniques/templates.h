#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// The candidates of a digit that no way of placing all nine of it uses.
CellSet OutsideEveryTemplate(const CandidateState& state, int digit);

/// Cells that every way of placing a digit uses. Size 1 if that rests on the other digits' ways.
bool FindTemplateSet(const CandidateState& state, const Sink& sink);
/// Candidates that no way of placing a digit uses. Size 1 if that rests on the other digits' ways.
bool FindTemplateDelete(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
