#include "sudoku/coach/rating/rating.h"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include "common/translate.h"
#include "sudoku/coach/rating/ladder.h"
#include "sudoku/coach/rating/prospects.h"
#include "sudoku/solver/solver.h"

namespace qd::sudoku {
namespace {

/// The one grid that stands for all turns, reflections and relabellings of a puzzle, so that no
/// tie between two equally short proofs can rate them differently.
Grid Upright(const Grid& puzzle) {
  Grid best;
  for (int turn = 0; turn < 8; ++turn) {
    Grid turned;
    std::array<int, 10> labels{};
    int used = 0;
    for (int index = 0; index < cellCount; ++index) {
      const int row = (turn & 1) != 0 ? 8 - index / 9 : index / 9;
      const int column = (turn & 2) != 0 ? 8 - index % 9 : index % 9;
      const int digit = puzzle[(turn & 4) != 0 ? Cell(column, row) : Cell(row, column)];
      if (digit != 0 && labels[digit] == 0) labels[digit] = ++used;
      turned.Set(Cell(index), labels[digit]);
    }
    best = std::max(best, turned);
  }
  return best;
}

/// One way through a puzzle, always from the lowest rung that has a step.
class Climb {
 public:
  Climb(const Grid& puzzle, const Grid& solution, Level ceiling, CancelToken cancel)
      : state_(puzzle),
        prospects_(solution),
        ceiling_(std::max(ceiling, Level::Easy)),
        cancel_(cancel) {}

  /// Nothing if the methods up to the ceiling do not finish the puzzle.
  std::optional<Rating> Run() {
    const std::vector<Rung>& ladder = Ladder();
    const auto take = [&](const Rung& rung) { return Take(rung); };
    while (!state_.IsFull()) {
      cancel_.ThrowIfRequested();
      if (std::none_of(ladder.begin(), ladder.end(), take)) return std::nullopt;
    }
    return rating_;
  }

 private:
  /// Takes a rung's easiest steps, and all that cannot raise the rating, at once. That is quicker
  /// than one by one, and does not depend on the order in which they are found.
  bool Take(const Rung& rung) {
    Effect batch;
    int batchTenths = std::numeric_limits<int>::max();
    const Method* easiest = nullptr;
    int easiestTenths = batchTenths;
    for (const Method& method : rung) {
      if (batchTenths == rating_.tenths) break;
      if (method.level > ceiling_ || method.leastTenths > batchTenths) continue;
      if (rating_.tenths >= method.spareFromTenths) continue;
      const auto take = [&](const Finding& finding) {
        const int tenths = method.grade(method.leastTenths, finding.size);
        if (tenths == 0 || tenths > batchTenths) return false;
        if (tenths < easiestTenths) easiest = &method;
        easiestTenths = std::min(easiestTenths, tenths);
        const int cost = std::max(tenths, rating_.tenths);
        if (std::exchange(batchTenths, cost) > cost) batch = {};
        batch.eliminations |= finding.effect.eliminations;
        batch.placements |= finding.effect.placements;
        return false;
      };
      Search(method, Sink(take, Scope::All, cancel_));
    }
    if (easiest == nullptr) return false;
    state_.Apply(batch);
    Record(*easiest, easiestTenths);
    return true;
  }

  void Search(const Method& method, const Sink& sink) {
    if (method.prospect == Prospect::PatternDigit) {
      const DigitSet digits = prospects_.PatternDigits(state_);
      if (!digits.Empty()) method.find(state_.Only(digits), sink);
    } else if (method.prospect == Prospect::Any || prospects_.HasSubset(state_)) {
      method.find(state_, sink);
    }
  }

  void Record(const Method& method, int tenths) {
    rating_.tenths = std::max(rating_.tenths, tenths);
    if (std::pair(method.level, tenths) <= std::pair(rating_.level, hardestTenths_)) return;
    rating_.level = method.level;
    rating_.hardest = method.technique;
    hardestTenths_ = tenths;
  }

  CandidateState state_;
  Prospects prospects_;
  const Level ceiling_;
  const CancelToken cancel_;
  Rating rating_;
  int hardestTenths_ = 0;
};

/// The highest rating of a medium technique.
constexpr int topOfMedium = 40;

}  // namespace

std::string Rating::Number() const {
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

std::optional<Rating> RateUpTo(const Grid& puzzle, Level ceiling, CancelToken cancel) {
  const Grid upright = Upright(puzzle);
  const auto [count, solution] = Solve(upright);
  if (count != Solutions::One) {
    throw std::invalid_argument(Tr("only a puzzle with exactly one solution has a rating"));
  }
  // The scale puts some steps before easier levels' ones, such as the X-wing before the hidden
  // pair. So the rating may come from a step that the puzzle does not need, and the level may not.
  std::optional<Rating> rating =
      Climb(upright, solution, std::max(ceiling, Level::Hard), cancel).Run();
  if (!rating) return std::nullopt;
  if (rating->level >= Level::Medium && rating->tenths <= topOfMedium) {
    const Level lower = rating->level == Level::Medium ? Level::Easy : Level::Medium;
    if (const std::optional<Rating> without = Climb(upright, solution, lower, cancel).Run()) {
      rating = {rating->tenths, without->level, without->hardest};
    }
  }
  if (rating->level == Level::Beginner && puzzle.Filled().Size() < beginnerGivens) {
    rating->level = Level::Easy;
  }
  return rating->level <= ceiling ? rating : std::nullopt;
}

Rating Rate(const Grid& puzzle, CancelToken cancel) {
  return RateUpTo(puzzle, Level::Extreme, cancel).value();
}

Level LevelOf(const Grid& puzzle, CancelToken cancel) {
  const std::optional<Rating> rating = RateUpTo(puzzle, Level::Expert, cancel);
  return rating ? rating->level : Level::Extreme;
}

Level LevelOf(const Technique& technique) {
  switch (technique.family) {
    case Family::Singles:
      return Level::Beginner;
    case Family::Intersections:
    case Family::Subsets:
      return technique.rating * 10 <= topOfMedium ? Level::Medium : Level::Hard;
    case Family::Wings:
      if (technique.rating > 7) return Level::Extreme;
      return technique.rating < 5.25 ? Level::Hard : Level::Expert;
    default:
      if (technique.rating > 6.45) return Level::Extreme;
      return technique.rating < 5.25 ? Level::Hard : Level::Expert;
  }
}

bool IsRated(const Technique& technique) {
  for (const Rung& rung : Ladder()) {
    for (const Method& method : rung) {
      if (method.technique == &technique) return true;
    }
  }
  return false;
}

}  // namespace qd::sudoku
