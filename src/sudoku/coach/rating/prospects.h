#pragma once

#include <array>
#include <cstdint>

#include "sudoku/coach/candidate_state.h"

namespace qd::sudoku {

/// Tells cheaply where whole families of techniques have nothing to find, as one puzzle is solved.
/// It looks again only at what has changed since the board that it was last shown.
class Prospects {
 public:
  /// Every board that it is shown must still allow this solution.
  explicit Prospects(const Grid& solution) : solution_(solution) {}

  /// The digits that have a candidate outside every template. No pattern on another digit, such as
  /// a fish or a chain, removes anything.
  DigitSet PatternDigits(const CandidateState& state);

  /// Whether some house has a candidate that no way of filling that house uses. If none has, no
  /// naked or hidden subset removes anything.
  bool HasSubset(const CandidateState& state);

 private:
  bool HasSubset(const CandidateState& state, House house) const;

  const Grid solution_;
  /// The candidates when templates were last looked at, and those that were outside all.
  CandidateSet templated_;
  CandidateSet outside_;
  /// For each house, its candidates when it was last found to have no subset.
  std::array<std::array<DigitSet, 9>, houseCount> barren_{};
};

}  // namespace qd::sudoku
