#include "sudoku/variant_generator/second_solution.h"

#include <algorithm>

#include "sudoku/variant_solver/solver.h"

namespace qd::sudoku::variants::setting {
namespace {

/// Whether two digits can change places in some blank cells of a draft that has no clues.
bool HasSwap(const Draft& draft) {
  const Rules& grid = draft.grid;
  std::array<Cells, maxSize + 1> places;
  for (int cell = 0; cell < draft.CellCount(); ++cell) places[draft.solution[cell]].push_back(cell);
  const auto sees = [&](int one, int other) {
    return one / grid.size == other / grid.size || one % grid.size == other % grid.size ||
           (grid.regions[one] != noRegion && grid.regions[one] == grid.regions[other]);
  };
  // Swapping in one cell forces a swap in each cell of the two digits that it sees.
  Cells chain;
  const auto reachesGiven = [&](int start, int digit) {
    chain.assign(1, start);
    for (std::size_t at = 0; at < chain.size(); ++at) {
      const int cell = chain[at];
      if (draft.givens[cell] != 0) return true;
      for (const int next : places[draft.solution[start] + digit - draft.solution[cell]]) {
        if (sees(cell, next) && std::ranges::count(chain, next) == 0) chain.push_back(next);
      }
    }
    return false;
  };
  for (int cell = 0; cell < draft.CellCount(); ++cell) {
    for (int digit = 1; digit < draft.solution[cell]; ++digit) {
      if (!reachesGiven(cell, digit)) return true;
    }
  }
  return false;
}

bool IsSlowToSolve(const Draft& draft) {
  const auto isOutside = [](const Clue& clue) {
    return clue.variant == Variant::LittleKiller || clue.variant == Variant::Sandwich;
  };
  return draft.Size() > 6 && 4 * std::ranges::count(draft.givens, 0) > 3 * draft.CellCount() &&
         std::ranges::any_of(draft.clues, isOutside);
}

}  // namespace

bool HasSecondSolution(const Draft& draft, const std::vector<Digits>& candidates,
                       CancelToken cancel) {
  if (draft.clues.empty() && HasSwap(draft)) return true;
  const Rules rules = draft.AllRules();
  if (!IsSlowToSolve(draft)) return Solve(rules, candidates, {.cancel = cancel}).count > 1;
  Random random(0);
  for (int percentOpen = 68; percentOpen <= 84; ++percentOpen) {
    std::vector<Digits> near = candidates;
    for (int cell = 0; cell < draft.CellCount(); ++cell) {
      if (random.Below(100) >= percentOpen) near[cell] = Only(draft.solution[cell]);
    }
    if (Solve(rules, near, {.cancel = cancel}).count > 1) return true;
  }
  return false;
}

}  // namespace qd::sudoku::variants::setting
