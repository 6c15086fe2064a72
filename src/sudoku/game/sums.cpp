#include "sudoku/game/sums.h"

#include <algorithm>

namespace qd::sudoku {
namespace {

std::vector<SumCage> SumCages(const Rulebook& rules) {
  std::vector<SumCage> cages;
  for (int number = 1; const int index : rules.Listed(RegionKind::Cage)) {
    const int sum = rules.GetRules().constraints[index].value.value_or(0);
    if (sum != 0) cages.push_back({number, sum, rules.CellsOf(index)});
    ++number;
  }
  return cages;
}

/// Adds each way to grow `chosen` by `count` digits of `pool` that make `sum`.
void AddSets(DigitMask chosen, DigitMask pool, int count, int sum, std::vector<DigitMask>& sets) {
  if (count == 0 && sum == 0) sets.push_back(chosen);
  if (count == 0 || sum > count * largestSize) return;
  for (const int digit : pool) {
    if (digit * count + variants::SumUpTo(count - 1) > sum || pool.Size() < count) return;
    pool.Remove(digit);
    AddSets(chosen | DigitMask{digit}, pool, count - 1, sum - digit, sets);
  }
}

}  // namespace

KnownSum SumOf(const SpotSet& cells, const BoardState& board, const Rulebook& rules) {
  KnownSum known;
  SpotSet rest = cells;
  const SpotSet blanks = ValuesOf(board).CellsWith(0);
  for (const SumCage& cage : SumCages(rules)) {
    if (!rest.Contains(cage.cells) || !blanks.Meets(cage.cells)) continue;
    known.sum += cage.sum;
    rest -= cage.cells;
  }
  for (const Spot cell : rest) known.sum += board[cell].value;
  known.open = (rest & blanks).Size();
  return known;
}

std::optional<SumCage> SumCageAt(Spot cell, const Rulebook& rules) {
  std::optional<SumCage> best;
  for (const SumCage& cage : SumCages(rules)) {
    if (cage.cells.Has(cell) && (!best || cage.cells.Size() < best->cells.Size())) best = cage;
  }
  return best;
}

std::vector<DigitMask> SetsFor(const SumCage& cage, const BoardState& board,
                               const Rulebook& rules) {
  const PerSpot<DigitMask> candidates = CandidatesOf(board, rules);
  DigitMask placed;
  DigitMask pool;
  std::vector<DigitMask> blanks;
  int rest = cage.sum;
  for (const Spot cell : cage.cells) {
    if (placed.Has(board[cell].value)) return {};
    placed.Add(board[cell].value);
    rest -= board[cell].value;
    pool |= candidates[cell];
    if (board[cell].value == 0) blanks.push_back(candidates[cell]);
  }
  std::vector<DigitMask> sets;
  AddSets(placed, pool - placed, static_cast<int>(blanks.size()), rest, sets);
  std::erase_if(sets, [&](DigitMask set) {
    return std::ranges::any_of(blanks, [set](DigitMask own) { return (own & set).Empty(); });
  });
  return sets;
}

}  // namespace qd::sudoku
