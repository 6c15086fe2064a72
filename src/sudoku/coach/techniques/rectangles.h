#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

// These hold only in a puzzle with one solution. A rectangle's size is 10 for each of its eight
// candidates that is missing, plus, in type 3, the number of other cells in the subset.

/// Three corners have only the pair, so the fourth has neither digit.
bool FindUniqueRectangle1(const CandidateState& state, const Sink& sink);
/// Two corners on one side have the same one extra digit.
bool FindUniqueRectangle2(const CandidateState& state, const Sink& sink);
/// The extra digits of two corners on one side make a naked subset with other cells.
bool FindUniqueRectangle3(const CandidateState& state, const Sink& sink);
/// The two corners with extra digits are a house's only places for one digit of the pair.
bool FindUniqueRectangle4(const CandidateState& state, const Sink& sink);
/// Two opposite corners, or three corners, have the same one extra digit.
bool FindUniqueRectangle5(const CandidateState& state, const Sink& sink);
/// Two opposite corners have extra digits, and one digit of the pair makes an X-wing.
bool FindUniqueRectangle6(const CandidateState& state, const Sink& sink);
/// Opposite a corner with only the pair, row and column have one of its digits only in the corners.
bool FindHiddenRectangle(const CandidateState& state, const Sink& sink);
/// Three corners are entries that the fourth must not complete to a pattern that could be swapped.
bool FindAvoidableRectangle1(const CandidateState& state, const Sink& sink);
/// Two corners are such entries, and the other two have the same one way out.
bool FindAvoidableRectangle2(const CandidateState& state, const Sink& sink);
}  // namespace qd::sudoku
