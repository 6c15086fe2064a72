#include "sudoku/generator/variety.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

#include "sudoku/coach/rating/rating.h"
#include "sudoku/generator/graded.h"
#include "sudoku/generator/route.h"

namespace qd::sudoku {
namespace {

class Variety : public testing::TestWithParam<Level> {};

// QUADRILLE_TEST_SEEDS=400 makes a thorough run, and --gtest_output=json shows the counts.
TEST_P(Variety, NoFamilySuppliesTheHardestStepOfOverHalfThePuzzles) {
  const char* wanted = std::getenv("QUADRILLE_TEST_SEEDS");
  const int seeds = wanted != nullptr ? std::atoi(wanted) : 30;
  std::map<std::string, int> counts;
  for (int seed = 0; seed < seeds; ++seed) {
    const Grid puzzle = Generate({.level = GetParam(), .varied = true}, seed);
    const Rating rating = Rate(puzzle);
    EXPECT_EQ(rating.level, GetParam());
    ++counts["Rating: " + FamilyTitle(rating.hardest->family)];
    ++counts["Hints: " + FamilyTitle(Route(puzzle, GetParam()).Hardest()->family)];
  }
  for (const auto& [family, count] : counts) {
    RecordProperty(family, count);
    EXPECT_LE(2 * count, seeds) << family;
  }
}

INSTANTIATE_TEST_SUITE_P(Levels, Variety, testing::Values(Level::Hard, Level::Expert));

TEST(FamiliesToAvoid, LeaveTheOtherLevelsAlone) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    EXPECT_EQ(Generate({.level = Level::Medium, .varied = true}, seed),
              Generate({.level = Level::Medium}, seed));
  }
}

}  // namespace
}  // namespace qd::sudoku
