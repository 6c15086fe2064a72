#include "sudoku/coach/techniques/almost_locked_set.h"

#include "sudoku/coach/techniques/houses.h"

namespace qd::sudoku {

std::vector<AlmostLockedSet> AlmostLockedSets(const CandidateState& state) {
  std::array<std::vector<CellSet>, 9> bySize;
  for (const House house : House::All()) {
    const CellSet blanks = house.Cells() & state.Blanks();
    ForEachGroup(state, blanks, blanks.Size(), [&](CellSet cells, DigitSet digits) {
      const int size = cells.Size();
      if (digits.Size() == size + 1 && SharedHouse(cells) == house) bySize[size].push_back(cells);
      return false;
    });
  }
  std::vector<AlmostLockedSet> sets;
  for (const std::vector<CellSet>& groups : bySize) {
    for (const CellSet cells : groups) {
      AlmostLockedSet set{cells, state.Digits(cells), state.Within(cells)};
      for (const int digit : set.digits) set.seen[digit] = state.Seeing(set.places[digit], digit);
      sets.push_back(set);
    }
  }
  return sets;
}

}  // namespace qd::sudoku
