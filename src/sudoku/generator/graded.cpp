#include "sudoku/generator/graded.h"

#include <algorithm>
#include <stdexcept>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/generator/bank.h"
#include "sudoku/generator/generator.h"
#include "sudoku/generator/route.h"
#include "sudoku/generator/variety.h"

namespace qd::sudoku {
namespace {

constexpr int easyGivens = 30;
constexpr int bankTries = 200;
/// After so many tries a technique need no longer be the hardest, and then no longer the easiest.
constexpr std::int64_t triesForHardest = 10'000;
constexpr std::int64_t triesForNext = 100'000;
constexpr std::int64_t mostTries = 1'000'000;

int LeastGivens(const Wish& wish) {
  if (wish.minimal) return 0;
  if (wish.level == Level::Beginner) return beginnerGivens;
  return wish.level == Level::Easy && wish.technique.empty() ? easyGivens : 0;
}

/// Whether the rating and the hints agree that a puzzle is of this level, and that its hardest step
/// is of none of those families.
bool IsOfLevel(const Grid& puzzle, Level level, const std::vector<Family>& avoided,
               CancelToken cancel) {
  const auto isAvoided = [&](const Technique* hardest) {
    return std::ranges::find(avoided, hardest->family) != avoided.end();
  };
  const std::optional<Rating> rating = RateUpTo(puzzle, std::min(level, Level::Expert), cancel);
  if ((rating ? rating->level : Level::Extreme) != level) return false;
  // Singles do for it, so its rating is to be a single's, and not that of a short cut.
  if (level <= Level::Easy) return rating->tenths <= 15 || rating->tenths == 23;
  if (rating && isAvoided(rating->hardest)) return false;
  const Route route(puzzle, std::min(level, Level::Expert), cancel);
  return route.HardestLevel() == level && !isAvoided(route.Hardest());
}

/// The search for one graded puzzle.
class Search {
 public:
  Search(const Wish& wish, std::uint64_t seed, CancelToken cancel, const SearchProgress& progress)
      : wish_(wish),
        technique_(FindTechnique(wish.technique)),
        avoided_(wish.varied && wish.level ? FamiliesToAvoid(*wish.level, seed)
                                           : std::vector<Family>()),
        seed_(seed),
        cancel_(cancel),
        progress_(progress) {}

  Grid Run() const {
    const std::vector<Grid> banked = technique_ ? BankedPuzzles(*technique_) : std::vector<Grid>();
    if (const std::optional<Grid> puzzle = FromBank(banked)) return *puzzle;
    // Puzzles come faster in large batches, but nearly every easy one will do.
    const int batchSize = LeastGivens(wish_) > 0 ? 4 : 64;
    for (std::int64_t tried = 0; tried < mostTries; tried += batchSize) {
      std::vector<Random> randoms;
      for (int index = 0; index < batchSize; ++index) {
        randoms.push_back(Random::Stream(seed_, tried + index));
      }
      for (const Grid& puzzle : MakePuzzles(randoms, wish_.symmetry, LeastGivens(wish_))) {
        if (Meets(puzzle, Demand(tried, !banked.empty()))) return puzzle;
      }
      if (progress_) progress_(tried + batchSize);
    }
    throw std::runtime_error(
        Tr("none of {number} puzzles was of the kind asked for; ask for less at once",
           Arg("number", mostTries)));
  }

 private:
  Fit Demand(std::int64_t tried, bool isRare) const {
    if (technique_ == nullptr) return Fit::None;
    const bool isOutranked = wish_.level > std::max(LevelOf(*technique_), Level::Easy);
    if (!isRare && !isOutranked && tried < triesForHardest) return BestFit(*technique_);
    const bool isForHints = !technique_->onRequest || IsRated(*technique_);
    return isForHints && tried < triesForNext ? Fit::Next : Fit::Crowded;
  }

  bool Meets(const Grid& puzzle, Fit least) const {
    cancel_.ThrowIfRequested();
    if (wish_.level && !IsOfLevel(puzzle, *wish_.level, avoided_, cancel_)) return false;
    if (technique_ == nullptr) return true;
    // The rating is far quicker than hints, and it has no technique that they could not replace.
    const Level needed =
        std::min(LevelOf(*technique_), least < Fit::Next ? Level::Medium : Level::Hard);
    if (!wish_.level && LevelOf(puzzle, cancel_) < needed) return false;
    if (least == Fit::Hardest && IsRated(*technique_) &&
        !RatingNames(puzzle, *technique_, cancel_)) {
      return false;
    }
    const Level ceiling = least == Fit::Hardest ? LevelOf(*technique_) : Level::Extreme;
    return Route(puzzle, ceiling, cancel_).Show(*technique_, least).fit >= least;
  }

  /// A disguise can change which of two equal steps a hint takes, so each is checked anew.
  std::optional<Grid> FromBank(const std::vector<Grid>& banked) const {
    const bool isFree = wish_.symmetry == Symmetry::None;
    if (banked.empty() || !(isFree || wish_.symmetry == Symmetry::Rotational)) return std::nullopt;
    Random random(seed_);
    for (int tried = 0; tried < bankTries; ++tried) {
      const Grid& original = banked[random.Below(static_cast<int>(banked.size()))];
      if (wish_.level && LevelOf(original, cancel_) != *wish_.level) continue;
      Fit least = Route(original, Level::Extreme, cancel_).Show(*technique_).fit;
      if (tried >= bankTries / 4) least = std::min(least, Fit::Next);
      Grid puzzle = Disguise(original, random);
      if (wish_.minimal) puzzle = RemoveGivens(puzzle, random, wish_.symmetry);
      if (least != Fit::None && Meets(puzzle, least)) return puzzle;
      if (progress_) progress_(tried + 1);
    }
    return std::nullopt;
  }

  const Wish& wish_;
  const Technique* const technique_;
  const std::vector<Family> avoided_;
  const std::uint64_t seed_;
  const CancelToken cancel_;
  const SearchProgress& progress_;
};

}  // namespace

std::optional<std::string> WhyImpossible(const Wish& wish) {
  if (wish.level == Level::Beginner && wish.minimal) {
    return Tr(
        "a beginner puzzle has at least {number} givens, too many for a minimal one; try easy",
        Arg("number", beginnerGivens));
  }
  if (wish.technique.empty()) return std::nullopt;
  const Technique* technique = FindTechnique(wish.technique);
  if (technique == nullptr) {
    return Tr("there is no technique called {name}", Arg("name", Quoted(wish.technique)));
  }
  if (wish.level && *wish.level < LevelOf(*technique)) {
    return Tr(
        "no puzzle of the level {level} needs {technique}, which belongs to the level {needed}",
        Arg("level", LevelTitle(*wish.level)), Arg("technique", technique->Title()),
        Arg("needed", LevelTitle(LevelOf(*technique))));
  }
  return std::nullopt;
}

Grid Generate(const Wish& wish, std::uint64_t seed, CancelToken cancel,
              const SearchProgress& progress) {
  if (const auto reason = WhyImpossible(wish)) throw std::invalid_argument(*reason);
  cancel.ThrowIfRequested();
  if (wish.level || !wish.technique.empty()) return Search(wish, seed, cancel, progress).Run();
  Random random(seed);
  return MakePuzzle(random, wish.symmetry, wish.minimal);
}

}  // namespace qd::sudoku
