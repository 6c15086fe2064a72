#include "breeding.h"

#include <algorithm>

#include "sudoku/coach/forcing/net.h"
#include "sudoku/generator/generator.h"
#include "sudoku/solver/solver.h"

namespace qd::sudoku {
namespace {

constexpr int stockSize = 40;

Cell AnyOf(CellSet cells, Random& random) {
  for (int skip = random.Below(cells.Size()); skip > 0; --skip) cells.Remove(cells.First());
  return cells.First();
}

/// Of a thousand false candidates, how many a forcing net does not refute.
int Resistance(const Grid& puzzle) {
  using namespace forcing;
  const Grid solution = Solve(puzzle).solution;
  const OpenSlots board = SlotsOf(CandidateState(puzzle));
  const Logic logic{.remembers = true, .patterns = true};
  Net net(board, logic, {});
  int tried = 1;
  int standing = 0;
  ForEachOption(board, [&](Option option) {
    const auto [cell, digit] = CandidateOf(option);
    if (solution[cell] == digit) return;
    ++tried;
    if (!net.Assume(Literal(option, true))) ++standing;
  });
  return 1000 * standing / tried;
}

}  // namespace

Grid Mutate(const Grid& puzzle, Random& random) {
  Grid child = puzzle;
  for (int groups = 1 + random.Below(2); groups > 0; --groups) {
    const Cell cell = AnyOf(child.Filled(), random);
    child.Set(cell, 0);
    child.Set(Partner(cell, Symmetry::Rotational), 0);
  }
  for (Answer answer = Solve(child); answer.count == Solutions::Many;) {
    const Cell cell = AnyOf(child.CellsWith(0), random);
    const int digit = 1 + random.Below(9);
    if (!child.Candidates()[cell].Has(digit)) continue;
    Grid trial = child;
    trial.Set(cell, digit);
    const Answer narrowed = Solve(trial);
    if (narrowed.count == Solutions::None) continue;
    const Cell partner = Partner(cell, Symmetry::Rotational);
    child = trial;
    child.Set(partner, narrowed.solution[partner]);
    answer = Solve(child);
  }
  return RemoveGivens(child, random, Symmetry::Rotational);
}

std::vector<Grid> BreedHardPuzzles(std::int64_t tries, Random& random) {
  std::vector<Grid> stock;
  std::vector<int> scores;
  while (std::ssize(stock) < stockSize) {
    stock.push_back(MakePuzzle(random, Symmetry::Rotational, true));
    scores.push_back(Resistance(stock.back()));
  }
  for (std::int64_t tried = 0; tried < tries; ++tried) {
    const Grid child = Mutate(stock[random.Below(stockSize)], random);
    if (std::find(stock.begin(), stock.end(), child) != stock.end()) continue;
    const int score = Resistance(child);
    const auto weakest = std::min_element(scores.begin(), scores.end());
    if (score <= *weakest) continue;
    *weakest = score;
    stock[weakest - scores.begin()] = child;
  }
  return stock;
}

}  // namespace qd::sudoku
