#pragma once

#include "sudoku/coach/wording.h"

// The reasons and second stages that several techniques share.
namespace qd::sudoku {

/// That a house has only these places for a digit.
Reason TellPlaces(Step& step, House house, int digit, CellSet places);
/// That some cells have only these candidates.
Reason TellCandidates(Step& step, const CandidateSet& candidates);
/// What `taker` would leave to `set`, the candidates of cells with one digit more than cells.
void TellIfTaken(Step& step, Candidate taker, const CandidateSet& set);
/// That some cells, with these candidates left, need all their digits.
Reason TellLocked(Step& step, const CandidateSet& left);
/// That the step's victims which see all of `cells` cannot be `digit`.
void TellSeenByAll(Step& step, CellSet cells, int digit);
/// That one of `cells` is `digit`, and then the same. It says nothing if there are no such victims.
void TellOneOfThem(Step& step, CellSet cells, int digit);

/// Both early stages, for a pattern that is the places of some digits in a house.
void AskForPlaces(Step& step, House house, DigitSet digits);
/// The same for one in which every candidate of a cell leads to `digits`.
void AskForCases(Step& step, Cell cell, DigitSet digits);
/// The same for one that starts by supposing something of a digit in a house, or in a candidate's
/// box. That is often the result, so the cell is not named.
void AskForTrial(Step& step, House house, int digit);
void AskForTrial(Step& step, Candidate candidate);

}  // namespace qd::sudoku
