#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// A cell with the candidates xy that sees one with xz and one with yz.
bool FindXyWing(const CandidateState& state, const Sink& sink);
/// A cell with the candidates xyz that sees one with xz and one with yz.
bool FindXyzWing(const CandidateState& state, const Sink& sink);
/// Two cells with the same two candidates, joined by a house with two places for one of them.
bool FindWWing(const CandidateState& state, const Sink& sink);
/// `size` cells with `size` digits: all but one in a house, and one with two candidates outside it.
/// Four make a WXYZ-wing. A finding's size is the number of candidates in its fullest cell.
bool FindLargeWing(const CandidateState& state, const Sink& sink, int size);

}  // namespace qd::sudoku
