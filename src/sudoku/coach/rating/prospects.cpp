#include "sudoku/coach/rating/prospects.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/templates.h"

namespace qd::sudoku {

DigitSet Prospects::PatternDigits(const CandidateState& state) {
  DigitSet digits;
  for (int digit = 1; digit <= 9; ++digit) {
    const CellSet places = state.Cells(digit);
    outside_[digit] &= places;
    if (outside_[digit].Empty() && places != templated_[digit]) {
      outside_[digit] = OutsideEveryTemplate(state, digit);
      templated_[digit] = places;
    }
    if (!outside_[digit].Empty()) digits.Add(digit);
  }
  return digits;
}

bool Prospects::HasSubset(const CandidateState& state) {
  for (const House house : boxesFirst) {
    const std::array<DigitSet, 9> candidates = DigitsByPlace(state, house);
    if (candidates == barren_[house.Index()]) continue;
    if (HasSubset(state, house)) return true;
    barren_[house.Index()] = candidates;
  }
  return false;
}

// Each cell's true digit leads to the cell's candidates. A candidate is in some way of filling the
// house just if it leads back to that digit, since the digits on the way can then all move up.
bool Prospects::HasSubset(const CandidateState& state, House house) const {
  // Fourteen bits for each digit hold the digits that it leads to.
  using Matrix = __uint128_t;
  constexpr int row = 14;
  constexpr Matrix firstColumn = (Matrix{1} << 9 * row) / ((1 << row) - 1);
  Matrix leads = 0;
  for (const Cell cell : cellsByPlace[house.Index()]) {
    leads |= Matrix{state.Digits(cell).Bits()} << row * (solution_[cell] - 1);
  }
  const auto rowOf = [&](int index) { return static_cast<unsigned>(leads >> row * index) & 0x1ff; };
#pragma GCC unroll 9
  for (int via = 0; via < 9; ++via) leads |= (leads >> via & firstColumn) * rowOf(via);
  // If all lead back, all that lead to a digit go as far as it does, and no further.
  Matrix beyond = 0;
#pragma GCC unroll 9
  for (int via = 0; via < 9; ++via) {
    beyond |= leads & (leads >> via & firstColumn) * (~rowOf(via) & 0x1ff);
  }
  return beyond != 0;
}

}  // namespace qd::sudoku
