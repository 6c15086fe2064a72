#include "sudoku/generator/generator.h"

#include <array>

#include "sudoku/grid/house.h"
#include "sudoku/solver/solver.h"

namespace qd::sudoku {
namespace {

/// One puzzle's way through its groups of givens. It stops wherever it needs the solver, so that
/// many puzzles can put their questions in one batch.
class Thinning {
 public:
  Thinning(const Grid& start, Random& random, Symmetry symmetry, int leastGivens)
      : puzzle_(start), symmetry_(symmetry), spare_(-leastGivens) {
    for (int index = 0; index < cellCount; ++index) {
      const Cell cell(index);
      if (cell <= Partner(cell, symmetry)) groups_[groupCount_++] = cell;
      if (start[cell] == 0) continue;
      Toggle(cell, start[cell]);
      ++spare_;
    }
    random.Shuffle(std::span(groups_).first(groupCount_));
  }

  const Grid& Puzzle() const { return puzzle_; }

  /// Takes out groups until one leaves it in doubt whether the solution is still the only one.
  /// Returns false when no group is left.
  bool Advance() {
    while (groupCount_ > 0 && spare_ > 0) {
      const Cell cell = groups_[--groupCount_];
      takenCount_ = 0;
      const bool firstFollows = TakeOut(cell);
      const bool secondFollows = TakeOut(Partner(cell, symmetry_));
      if (spare_ < 0) {
        PutBack();
      } else if (!firstFollows || !secondFollows) {
        return true;
      }
    }
    return false;
  }

  /// Restores the group that went last.
  void PutBack() {
    for (const auto [cell, digit] : std::span(taken_).first(takenCount_)) {
      puzzle_.Set(cell, digit);
      Toggle(cell, digit);
      ++spare_;
    }
  }

 private:
  void Toggle(Cell cell, int digit) {
    for (const House house : House::Of(cell)) {
      inHouse_[house.Index()] = inHouse_[house.Index()] ^ DigitSet { digit };
    }
  }

  /// Blanks a cell. Returns whether nothing is lost: it was blank, or its peers leave it one digit.
  bool TakeOut(Cell cell) {
    const int digit = puzzle_[cell];
    if (digit == 0) return true;
    DigitSet seen;
    for (const House house : House::Of(cell)) seen |= inHouse_[house.Index()];
    taken_[takenCount_++] = {cell, digit};
    puzzle_.Set(cell, 0);
    Toggle(cell, digit);
    --spare_;
    return seen == DigitSet::All();
  }

  Grid puzzle_;
  Symmetry symmetry_;
  /// How many more givens may go.
  int spare_;
  std::array<DigitSet, houseCount> inHouse_;
  /// The first cell of each group that is yet to be tried.
  std::array<Cell, cellCount> groups_;
  int groupCount_ = 0;
  std::array<Candidate, 2> taken_;
  int takenCount_ = 0;
};

void ThinAll(std::span<Thinning> thinnings) {
  std::vector<Thinning*> asking;
  std::vector<Grid> questions;
  do {
    asking.clear();
    questions.clear();
    for (Thinning& thinning : thinnings) {
      if (!thinning.Advance()) continue;
      asking.push_back(&thinning);
      questions.push_back(thinning.Puzzle());
    }
    const std::vector<SolutionTally> tallies = TallyAll(questions, 2);
    for (std::size_t index = 0; index < asking.size(); ++index) {
      if (tallies[index].count != 1) asking[index]->PutBack();
    }
  } while (!asking.empty());
}

}  // namespace

Grid RemoveGivens(const Grid& start, Random& random, Symmetry symmetry, int leastGivens) {
  Thinning thinning(start, random, symmetry, leastGivens);
  ThinAll({&thinning, 1});
  return thinning.Puzzle();
}

Grid MakePuzzle(Random& random, Symmetry symmetry, bool minimal) {
  return MakePuzzles({&random, 1}, symmetry, minimal ? 0 : ordinaryGivens).front();
}

std::vector<Grid> MakePuzzles(std::span<Random> randoms, Symmetry symmetry, int leastGivens) {
  std::vector<Thinning> thinnings;
  thinnings.reserve(randoms.size());
  for (Random& random : randoms) {
    thinnings.emplace_back(RandomSolution(random), random, symmetry, leastGivens);
  }
  ThinAll(thinnings);
  std::vector<Grid> puzzles;
  puzzles.reserve(thinnings.size());
  for (const Thinning& thinning : thinnings) puzzles.push_back(thinning.Puzzle());
  return puzzles;
}

}  // namespace qd::sudoku
