#include "collector.h"

#include <fmt/core.h>

#include <algorithm>

#include "breeding.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/generator/bank.h"
#include "sudoku/generator/generator.h"

namespace qd::sudoku {
namespace {

constexpr std::size_t shelfSize = 8;
/// A technique is common if so many of so many random puzzles show it at its best.
constexpr int commonSightings = 5;
constexpr int sampleSize = 5'000;
/// Puzzles that share more givens than this with one on the shelf add nothing to it.
constexpr int mostSharedGivens = 20;

bool AreAlike(const Grid& one, const Grid& other) {
  int shared = 0;
  for (const Cell cell : one.Filled()) shared += one[cell] == other[cell] ? 1 : 0;
  return one == other || shared > mostSharedGivens;
}

}  // namespace

bool Collector::Shelf::IsFull() const { return puzzles.size() == shelfSize; }

bool Collector::Shelf::IsCommon() const { return sightings >= commonSightings; }

bool Collector::Shelf::IsDone() const {
  return IsCommon() || (IsFull() && fit == BestFit(*technique));
}

void Collector::Shelf::Add(const Grid& puzzle, Fit puzzleFit) {
  if (puzzleFit == Fit::None || puzzleFit < fit) return;
  if (puzzleFit > fit) puzzles.clear();
  fit = puzzleFit;
  const auto isAlike = [&](const Grid& other) { return AreAlike(puzzle, other); };
  if (!IsFull() && std::none_of(puzzles.begin(), puzzles.end(), isAlike)) puzzles.push_back(puzzle);
}

Collector::Collector() : random_(1) {
  for (const Technique& technique : AllTechniques()) {
    Shelf& shelf = shelves_.emplace_back(Shelf{&technique});
    for (const Grid& puzzle : BankedPuzzles(technique)) {
      shelf.Add(puzzle, Route(puzzle, Level::Extreme).Show(technique).fit);
      // Each bank leads on to other puzzles than the one before.
      random_ = Random::Stream(random_.Next(), puzzle.Filled().Size());
    }
  }
}

void Collector::Consider(const Grid& puzzle, bool isSample, const Shelf* target) {
  if (!isSample && LevelOf(puzzle) < Level::Medium) return;
  const Route route(puzzle, Level::Extreme);
  // Looking for what hints pass over costs far more than the hints do.
  const bool looksAround = random_.Below(40) == 0;
  for (Shelf& shelf : shelves_) {
    const Technique& technique = *shelf.technique;
    if (isSample ? shelf.IsCommon() : shelf.IsDone()) continue;
    const bool isThorough = looksAround || &shelf == target;
    if (technique.onRequest && !IsRated(technique) && !isThorough) continue;
    const Fit wanted = shelf.IsFull() ? Fit::Beside : Fit::Crowded;
    const bool isPoor = shelf.fit < Fit::Beside || (shelf.fit == Fit::Beside && !shelf.IsFull());
    const Fit fit = route.Show(technique, isThorough && isPoor ? wanted : Fit::Next).fit;
    if (isSample && fit == BestFit(technique)) ++shelf.sightings;
    shelf.Add(puzzle, fit);
  }
}

void Collector::Search(std::int64_t tries) {
  for (std::int64_t tried = 0; tried < tries; ++tried) {
    const Shelf& shelf = shelves_[random_.Below(static_cast<int>(shelves_.size()))];
    if (tried < sampleSize || shelf.IsDone() || shelf.puzzles.empty()) {
      Consider(MakePuzzle(random_, Symmetry::Rotational, true), tried < sampleSize);
    } else {
      const int index = random_.Below(static_cast<int>(shelf.puzzles.size()));
      Consider(Mutate(shelf.puzzles[index], random_), false, &shelf);
    }
  }
}

void Collector::BreedHard(std::int64_t tries) {
  std::vector<Grid> stock;
  for (const Shelf& shelf : shelves_) {
    if (shelf.technique->family != Family::Forcing || shelf.fit < Fit::Next) continue;
    stock.insert(stock.end(), shelf.puzzles.begin(), shelf.puzzles.end());
  }
  for (const Grid& puzzle : BreedHardPuzzles(stock, tries, random_)) Consider(puzzle, false);
}

std::string Collector::Bank() const {
  std::string text = "# Puzzles for techniques that are rare, made by tools/bank.\n";
  for (const Shelf& shelf : shelves_) {
    if (shelf.IsCommon()) continue;
    for (const Grid& puzzle : shelf.puzzles) {
      text += fmt::format("{} {}\n", puzzle.ToLine(), shelf.technique->name);
    }
  }
  return text;
}

std::string Collector::Report() const {
  constexpr std::array fitNames = {"none", "crowded", "beside", "next", "hardest"};
  std::string text;
  for (const Shelf& shelf : shelves_) {
    text += fmt::format("{} {} {}\n", shelf.technique->name, shelf.puzzles.size(),
                        shelf.IsCommon() ? "common" : fitNames[static_cast<int>(shelf.fit)]);
  }
  return text;
}

}  // namespace qd::sudoku
