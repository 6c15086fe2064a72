#pragma once

#include "sudoku/coach/finder.h"

// Techniques that follow an assumption. A finding's size is the number of facts in its proof.
namespace qd::sudoku {

/// An assumption that fails, reasoning about one digit alone.
bool FindNishio(const CandidateState& state, const Sink& sink);
/// Chains from each of three or more digits of a cell that have one result.
bool FindCellForcingChain(const CandidateState& state, const Sink& sink);
/// Chains from each of three or more places of a digit in a house that have one result.
bool FindHouseForcingChain(const CandidateState& state, const Sink& sink);
/// A contradiction or a common result, by singles that may rest on several earlier ones.
bool FindForcingNet(const CandidateState& state, const Sink& sink);
/// The same, also by locked candidates, pairs and X-wings.
bool FindForcingNetPlus(const CandidateState& state, const Sink& sink);
/// A contradiction that takes further assumptions within the first, nested as deep as needed. It
/// refutes any false candidate that the other nets cannot. Unless asked for all, it weighs a few.
bool FindNestedForcingNet(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
