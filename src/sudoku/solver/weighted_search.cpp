#include "sudoku/solver/weighted_search.h"

#include <array>
#include <bit>
#include <vector>

namespace qd::sudoku::solver {
namespace {

// Sudoku as an exact cover. A choice is a digit in a cell, numbered cell * 9 + digit - 1. Each
// cell, and each digit in each house, is a constraint, which exactly one of its nine choices must
// meet.
constexpr int choiceCount = cellCount * 9;
constexpr int constraintCount = cellCount * 4;

constexpr std::int64_t firstAllowance = 32;
constexpr std::int64_t allowancePerSolution = 4;

/// A choice's place, 0 to 8, in one of its constraints.
struct Link {
  std::uint16_t constraint;
  std::uint16_t place;
};

struct Cover {
  std::array<std::array<Link, 4>, choiceCount> links;
  std::array<std::array<std::uint16_t, 9>, constraintCount> choices;
};

constexpr Cover cover = [] {
  Cover made{};
  for (int choice = 0; choice < choiceCount; ++choice) {
    const Cell cell(choice / 9);
    const int digit = choice % 9;
    const std::array constraints = {cell.Index(), cell.Row() * 9 + digit, cell.Column() * 9 + digit,
                                    cell.Box() * 9 + digit};
    const std::array places = {digit, cell.Column(), cell.Row(),
                               cell.Row() % 3 * 3 + cell.Column() % 3};
    for (int kind = 0; kind < 4; ++kind) {
      Link& link = made.links[choice][kind];
      link.constraint = kind * cellCount + constraints[kind];
      link.place = places[kind];
      made.choices[link.constraint][link.place] = choice;
    }
  }
  return made;
}();

/// For each constraint, a bit for each choice that is left.
using Remaining = std::array<std::uint16_t, constraintCount>;

class WeightedSearch {
 public:
  WeightedSearch(std::int64_t limit, CancelToken cancel) : limit_(limit), cancel_(cancel) {
    weights_.fill(1);
  }

  /// Starts over, with what it has learnt and more patience, until a search runs to its end.
  SolutionTally Run(const Grid& puzzle) {
    Remaining start;
    start.fill(DigitSet::All().Bits());
    for (const Cell cell : puzzle.Filled()) forced_.push_back(cell.Index() * 9 + puzzle[cell] - 1);
    if (!MakeForced(start)) return {};
    for (std::int64_t allowance = firstAllowance;; allowance += allowance / 2) {
      tally_ = {};
      allowance_ = allowance;
      Visit(start);
      if (allowance_ >= 0 || tally_.count == limit_) return tally_;
    }
  }

 private:
  static int FirstChoice(const Remaining& remaining, int constraint) {
    return cover.choices[constraint][std::countr_zero(remaining[constraint])];
  }

  /// Takes a choice away. Returns false if that leaves a constraint with none.
  bool Strike(Remaining& remaining, int choice) {
    for (const auto [constraint, place] : cover.links[choice]) {
      const unsigned left = remaining[constraint] &= ~(1U << place);
      if (left == 0) {
        ++weights_[constraint];
        --allowance_;
        forced_.clear();
        return false;
      }
      if ((left & (left - 1)) == 0) forced_.push_back(FirstChoice(remaining, constraint));
    }
    return true;
  }

  /// Makes the forced choices, and those that they force. Returns false at a dead end.
  bool MakeForced(Remaining& remaining) {
    while (!forced_.empty()) {
      const int choice = forced_.back();
      forced_.pop_back();
      for (const auto [constraint, place] : cover.links[choice]) {
        for (unsigned rivals = remaining[constraint] & ~(1U << place); rivals != 0;
             rivals &= rivals - 1) {
          if (!Strike(remaining, cover.choices[constraint][std::countr_zero(rivals)])) return false;
        }
      }
    }
    return true;
  }

  /// The open constraint with the fewest choices for its weight, or -1 if all are met.
  int Tightest(const Remaining& remaining) const {
    int tightest = -1;
    std::int64_t bestWeight = 0;
    std::int64_t bestSize = 1;
    for (int constraint = 0; constraint < constraintCount; ++constraint) {
      const unsigned left = remaining[constraint];
      if ((left & (left - 1)) == 0) continue;
      const int size = CountBits(left);
      if (weights_[constraint] * bestSize <= bestWeight * size) continue;
      tightest = constraint;
      bestWeight = weights_[constraint];
      bestSize = size;
    }
    return tightest;
  }

  void Visit(Remaining remaining) {
    cancel_.ThrowIfRequested();
    for (int constraint = Tightest(remaining); constraint >= 0; constraint = Tightest(remaining)) {
      const int choice = FirstChoice(remaining, constraint);
      Remaining chosen = remaining;
      forced_.push_back(choice);
      if (MakeForced(chosen)) Visit(chosen);
      if (allowance_ < 0 || tally_.count == limit_) return;
      if (!Strike(remaining, choice) || !MakeForced(remaining)) return;
    }
    allowance_ += allowancePerSolution;
    if (tally_.count++ > 0) return;
    for (int cell = 0; cell < cellCount; ++cell) {
      tally_.solution.Digits()[cell] = std::countr_zero(remaining[cell]) + 1;
    }
  }

  const std::int64_t limit_;
  const CancelToken cancel_;
  /// One more than the number of dead ends at each constraint.
  std::array<std::int64_t, constraintCount> weights_;
  std::vector<int> forced_;
  /// The dead ends that this attempt may still meet.
  std::int64_t allowance_ = 0;
  SolutionTally tally_;
};

}  // namespace

SolutionTally SearchWeighted(const Grid& puzzle, std::int64_t limit, CancelToken cancel) {
  return WeightedSearch(limit, cancel).Run(puzzle);
}

}  // namespace qd::sudoku::solver
