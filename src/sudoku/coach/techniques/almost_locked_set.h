#pragma once

#include <vector>

#include "sudoku/coach/candidate_state.h"

namespace qd::sudoku {

/// Cells of one house with one digit more than cells: if it lacks one, it has all the others.
struct AlmostLockedSet {
  CellSet cells;
  DigitSet digits;
  /// Its candidates.
  CandidateSet places;
  /// For each of its digits, the candidates that are false if it has that digit anywhere.
  CandidateSet seen;

  /// Whether this set and the other cannot both have `digit`, which must be a digit of both.
  bool CompetesWith(const AlmostLockedSet& other, int digit) const {
    return seen[digit].Contains(other.places[digit]);
  }
};

/// Every such set, each once, the smallest first.
std::vector<AlmostLockedSet> AlmostLockedSets(const CandidateState& state);

}  // namespace qd::sudoku
