#pragma once

#include "sudoku/coach/finder.h"

// The steps that only the Sudoku Explainer scale has. Where a comment names no rating, a finding's
// size is its rating in tenths.
namespace qd::sudoku {

/// Pointing that at once leaves a hidden single in another box; 1.7.
bool FindDirectPointing(const CandidateState& state, const Sink& sink);
/// Claiming that at once leaves a hidden single in a parallel line; 1.9.
bool FindDirectClaiming(const CandidateState& state, const Sink& sink);
/// A hidden subset that at once leaves a hidden single in its house: 2.0 for two, 2.5 for three.
bool FindDirectHiddenSubset(const CandidateState& state, const Sink& sink, int size);

/// A chain or ring of `length` strong links on one digit, from 2 to 4, whose ends may be groups of
/// cells. Of those with two links, only the ones with a group.
bool FindStrongLinks(const CandidateState& state, const Sink& sink, int length);

/// Types 1 to 4 of the unique rectangle on a loop of six cells or more.
bool FindUniqueLoop(const CandidateState& state, const Sink& sink);
/// A bivalue universal grave with extra candidates in several cells, or several in one.
bool FindBugPlusMany(const CandidateState& state, const Sink& sink);

/// A digit that fits no combination of `size` cells: 6.2 for two, 7.5 for three.
bool FindAlignedExclusion(const CandidateState& state, const Sink& sink, int size);

/// A ring of alternating links.
bool FindBidirectionalCycle(const CandidateState& state, const Sink& sink);
/// A chain of alternating links from an assumption to its opposite.
bool FindForcingChain(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
