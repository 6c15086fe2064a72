#include "sudoku/variant_coach/finders/memory.h"

#include <algorithm>

#include "sudoku/variant_solver/solver.h"

namespace qd::sudoku::variants::coach {

std::vector<Suspect> ListSuspects(const Model& model, const Board& board) {
  std::array<std::array<std::uint8_t, maxSize>, maxCells> options;
  for (const int cell : board.Blanks()) options[cell].fill(CountBits(board[cell]));
  for (const Group& house : model.Houses()) {
    for (const int digit : EachDigit(board.DigitsOf(house.mask & board.Blanks()))) {
      const CellMask places = house.mask & board.Places(digit);
      const int count = places.Size();
      for (const int cell : places) {
        options[cell][digit - 1] = std::min<int>(options[cell][digit - 1], count);
      }
    }
  }
  std::vector<Suspect> suspects;
  for (const int cell : board.Blanks()) {
    for (const int digit : EachDigit(board[cell])) {
      suspects.push_back({{cell, digit}, options[cell][digit - 1] - 1});
    }
  }
  return suspects;
}

void Memory::LearnSolution(const Search& search) {
  // A puzzle that takes the solver more is far beyond any proof that could be written down.
  constexpr int mostDeadEnds = 30'000;
  struct TooHard : std::exception {};
  if (std::exchange(askedSolver, true)) return;
  const auto watch = [](const Tally& soFar) {
    if (soFar.deadEnds > mostDeadEnds) throw TooHard();
  };
  try {
    Tally tally = Solve(search.model.rules, search.board.ToCandidates(),
                        {.cancel = search.cancel, .progress = watch});
    if (tally.count == 1) solution = std::move(tally.solution);
  } catch (const TooHard&) {
    solution.clear();
  }
}

}  // namespace qd::sudoku::variants::coach
