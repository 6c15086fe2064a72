#pragma once

#include <string>

#include "sudoku/coach/candidate_state.h"
#include "sudoku/coach/step.h"
#include "sudoku/grid/position.h"

namespace qd::sudoku {

/// The board as a player would hold it who notes every candidate.
Position PositionOf(const CandidateState& state);

/// What is wrong with a step's words, or nothing. Each part must be one short sentence that lights
/// the cells it names, and the early stages must narrow the search without giving the result away.
std::string FaultOfWords(const Step& step, const CandidateState& state);

/// What is wrong with a step on this board, or nothing. A step must agree with the solution, change
/// something, draw only what is on the board, and have no fault in its words.
std::string Fault(const Step& step, const CandidateState& state, const Grid& solution);

}  // namespace qd::sudoku
