#include "sudoku/generator/practice.h"

#include <gtest/gtest.h>

#include <stdexcept>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/generator/bank.h"
#include "sudoku/generator/route.h"

namespace qd::sudoku {
namespace {

TEST(Practice, OpensWhereTheTechniqueIsTheNextHint) {
  for (const std::string_view name : {"full-house", "hidden-single", "claiming", "skyscraper",
                                      "jellyfish", "w-wing", "unique-rectangle-2", "x-chain"}) {
    const Position position = PracticePosition(name, 2);
    EXPECT_EQ(NextStep(position).value().technique->name, name);
    EXPECT_TRUE(position.solution->Extends(position.Values()));
    EXPECT_FALSE(position.entries.Filled().Meets(position.givens.Filled()));
    for (const Cell cell : position.Values().CellsWith(0)) {
      EXPECT_TRUE((*position.notes)[cell].Has((*position.solution)[cell]));
    }
  }
}

TEST(Practice, HasAStepOfATechniqueThatHintsPassOver) {
  for (const std::string_view name : {"dual-two-string-kite", "franken-x-wing", "template-set"}) {
    const Position position = PracticePosition(name, 2);
    EXPECT_TRUE(NextStep(position, *FindTechnique(name))) << name;
    EXPECT_NE(NextStep(position).value().technique->family, Family::Singles);
  }
}

TEST(Practice, RefusesAnUnknownTechnique) {
  EXPECT_THROW(PracticePosition("guess", 1), std::invalid_argument);
  EXPECT_THROW(PracticePosition("", 1), std::invalid_argument);
}

// After a change to the techniques or their order, tools/bank brings the bank up to date.
TEST(Practice, FindsEachBankedPatternInItsFirstPuzzle) {
  for (const Technique& technique : AllTechniques()) {
    const std::vector<Grid> puzzles = BankedPuzzles(technique);
    if (puzzles.empty() || LevelOf(technique) == Level::Extreme) continue;
    const Route route(puzzles[0], Level::Extreme);
    EXPECT_NE(route.Show(technique).fit, Fit::None) << technique.name;
  }
}

}  // namespace
}  // namespace qd::sudoku
