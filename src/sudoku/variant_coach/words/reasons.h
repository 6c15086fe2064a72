#pragma once

#include "sudoku/variant_coach/words/teller.h"

// The reasons of each kind of finding, by their files. Describe adds the result.
namespace qd::sudoku::variants::coach {

// single_words.cpp
void TellOnlyPlace(Teller& to, const Finding& finding);
void TellOnlyDigit(Teller& to, const Finding& finding);

// pattern_words.cpp
void TellLocked(Teller& to, const Finding& finding);
void TellNakedSet(Teller& to, const Finding& finding);
void TellHiddenSet(Teller& to, const Finding& finding);
void TellFish(Teller& to, const Finding& finding);
void TellTurbot(Teller& to, const Finding& finding);
void TellXyWing(Teller& to, const Finding& finding);
void TellSetWing(Teller& to, const Finding& finding);
void TellWWing(Teller& to, const Finding& finding);
void TellBorrowed(Teller& to, const Finding& finding);
/// Both early stages, for a pattern that is the places of some digits in a house.
void AskForPlaces(Teller& to, const Group& house, Digits digits);
/// The sentence that a house has only these places for a digit.
void SayPlaces(Teller& to, const Group& house, int digit, const CellMask& places);

// clue_words.cpp
void TellNarrowed(Teller& to, const Finding& finding);
void TellHeld(Teller& to, const Finding& finding);
void TellConfined(Teller& to, const Finding& finding);
void TellBlocked(Teller& to, const Finding& finding);
void TellStarved(Teller& to, const Finding& finding);
void TellTogether(Teller& to, const Finding& finding);

// way_words.cpp
/// Lists the ways of filling a clue, if they are few.
bool SayWays(Teller& to, const Clue& clue);
/// The same for a clue whose ways a finder has listed.
void SayAllWays(Teller& to, const Clue& clue);
/// The same for those that pass a test, after a sentence that has stated it.
bool SayWaysLeft(Teller& to, const Clue& clue, Callback<bool(const Way&)> keeps);
/// Tries each of these candidates, and raises the objection to the ways that have it.
void SayWaysWith(Teller& to, const Clue& clue, const std::vector<Claim>& removals,
                 const std::string& objection);
/// The last resort: that each of these candidates would leave no way of filling the clue.
void SayNoWay(Teller& to, const Clue& clue, const std::vector<Claim>& removals);

// sum_words.cpp
/// What the cells add up to, and why.
void SaySum(Teller& to, const SumClue& sum);
void TellSum(Teller& to, const SumClue& sum, const Finding& finding);
/// Lists the sets of digits that a cage's blanks may take, if they are few.
bool SayCombinations(Teller& to, const SumClue& sum);

// bound_words.cpp
/// Says what a sum's bounds rule out, and returns the other removals.
std::vector<Claim> SayBounds(Teller& to, const SumClue& sum, std::vector<Claim> removals);

// line_words.cpp
void TellPartner(Teller& to, const Finding& finding);
void TellLinks(Teller& to, const Finding& finding);

/// Lists the sets that a renban or the like may hold, if it has any.
bool SaySets(Teller& to, const Clue& clue);

// sandwich_words.cpp
void TellSandwich(Teller& to, const Finding& finding);

// skyscraper_words.cpp
/// Says which candidates would leave too many digits in view or too few, and returns the others.
std::vector<Claim> SayViews(Teller& to, const Clue& clue, std::vector<Claim> removals);

// proof_words.cpp
void TellRefuted(Teller& to, const Finding& finding);

}  // namespace qd::sudoku::variants::coach
