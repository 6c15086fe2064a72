#include "connect4/puzzles/rating.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace qd::connect4 {
namespace {

/// A lead of 400 points makes the odds ten to one.
constexpr double perPoint = std::numbers::ln10 / 400;
/// Players learn, so a rating never settles for good.
constexpr double leastDeviation = 80;
/// The lead that makes the odds two to one.
constexpr double comfortableLead = 120;

}  // namespace

int PointsOf(PuzzleLevel level) { return 600 + 350 * static_cast<int>(level); }

PuzzleRating AfterAttempt(PuzzleRating rating, PuzzleLevel level, bool solved) {
  const double chance = 1 / (1 + std::exp(perPoint * (PointsOf(level) - rating.points)));
  const double variance =
      1 / (1 / (rating.deviation * rating.deviation) + perPoint * perPoint * chance * (1 - chance));
  return {.points = rating.points + perPoint * variance * ((solved ? 1 : 0) - chance),
          .deviation = std::max(std::sqrt(variance), leastDeviation)};
}

PuzzleLevel NextLevel(PuzzleRating rating) {
  return std::ranges::min(allPuzzleLevels, {}, [&](PuzzleLevel level) {
    return std::abs(rating.points - comfortableLead - PointsOf(level));
  });
}

}  // namespace qd::connect4
