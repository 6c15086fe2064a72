#include "sudoku/generator/variety.h"

#include "common/random.h"

namespace qd::sudoku {

std::vector<Family> FamiliesToAvoid(Level level, std::uint64_t seed) {
  const int percentile = Random(seed).Below(100);
  // Without its single-digit patterns alone, hard would be mostly wings.
  if (level == Level::Hard && percentile < 35) return {Family::SingleDigit, Family::Wings};
  if (level == Level::Expert && percentile < 58) return {Family::Wings};
  return {};
}

}  // namespace qd::sudoku
