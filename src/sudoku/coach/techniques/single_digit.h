#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// Two parallel lines with two places each for a digit, one place of each in the same cross line.
bool FindSkyscraper(const CandidateState& state, const Sink& sink);
/// A row and a column with two places each for a digit, one place of each in the same box.
bool FindTwoStringKite(const CandidateState& state, const Sink& sink);
/// Any two houses with two places each for a digit, one place of each seeing the other.
bool FindTurbotFish(const CandidateState& state, const Sink& sink);
/// A box whose places for a digit lie in one row and one column, and a line with two places.
bool FindEmptyRectangle(const CandidateState& state, const Sink& sink);
/// Two kites, of one digit or two, that meet in the same two cells of a box.
bool FindDualTwoStringKite(const CandidateState& state, const Sink& sink);
/// Two empty rectangles of one digit in the same box.
bool FindDualEmptyRectangle(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
