#pragma once

#include "sudoku/variant_coach/finders/finding.h"

// The finders, by their files. One that serves several techniques is told which is wanted.
namespace qd::sudoku::variants::coach {

// singles.cpp
bool FindFullHouse(const Search& search);
bool FindHiddenSingle(const Search& search);
bool FindNakedSingle(const Search& search);
bool FindLastCell(const Search& search);
bool FindFilledNeighbour(const Search& search);

// narrowings.cpp
bool FindGlance(TechniqueId technique, const Search& search);
bool FindFillings(TechniqueId technique, const Search& search);
bool FindHouseSum(TechniqueId technique, const Search& search);
bool FindLeftovers(TechniqueId technique, const Search& search);
/// Offers what a clue removes from its own cells.
bool OfferNarrowed(TechniqueId technique, const Clue& clue, Depth depth, const Search& search);

// interactions.cpp
bool FindMustHold(const Search& search);
bool FindDigitInCage(const Search& search);
bool FindBlockedWay(const Search& search);
bool FindEveryWay(const Search& search);
bool FindTwoClues(const Search& search);
bool OfferHeld(TechniqueId technique, const Clue& clue, const Search& search);
/// Narrows a clue that must have a digit in one of some cells.
bool NarrowWithDigit(const Clue& clue, ClueDigits digits, int digit, const CellMask& places);

// subsets.cpp
bool FindLocked(TechniqueId technique, const Search& search);
bool FindNakedSet(TechniqueId technique, int count, const Search& search);
bool FindHiddenSet(TechniqueId technique, int count, const Search& search);
bool FindFish(TechniqueId technique, int count, const Search& search);

// wings.cpp
bool FindTurbotFish(const Search& search);
bool FindXyWing(const Search& search);
bool FindWWing(const Search& search);
bool FindSetWing(TechniqueId technique, int count, const Search& search);

// borrowed.cpp
bool FindBorrowed(TechniqueId technique, const Search& search);
/// What FindBorrowed finds, in the classic coach's words.
sudoku::Step BorrowedStep(TechniqueId technique, const Board& board);

// suppositions.cpp
bool FindSupposition(TechniqueId technique, const Search& search);

// nesting.cpp
bool FindNestedSupposition(const Search& search);

}  // namespace qd::sudoku::variants::coach
