#include "each_lesson.h"
#include "sudoku/coach/coach.h"
#include "sudoku/course/recipe.h"
#include "sudoku/variant_coach/coach.h"

namespace qd::sudoku::course {
namespace {

TEST_P(EachLesson, EndsInAWholePuzzleThatNeedsIt) {
  const GameRecord game = MakeFinale({Name(), 1});
  const PuzzleFacts& puzzle = game.puzzle.Facts();
  EXPECT_TRUE(game.practice);
  EXPECT_TRUE(game.puzzle.IsProper());
  EXPECT_EQ(ValuesOf(game.start), puzzle.givens);

  const Recipe recipe = RecipeFor(Name());
  std::vector<std::string_view> used;
  if (recipe.skill == Skill::Pattern) {
    for (const Step& step : Explain({.givens = puzzle.givens.Classic()})) {
      used.push_back(step.technique->name);
    }
  } else if (recipe.skill == Skill::Variant) {
    for (const auto& step : variants::Coach(puzzle.rules).Explain(puzzle.givens.ByRows()).steps) {
      used.push_back(step.technique->name);
    }
  } else {
    const Sight sight(puzzle.rules, puzzle.givens);
    EXPECT_TRUE(sight.Finishes(recipe.notes ? byAnyWay : recipe.ways | recipe.easier | byLastCell));
    EXPECT_FALSE(sight.Finishes(recipe.easier));
    return;
  }
  EXPECT_THAT(used, testing::Contains(recipe.Techniques().front()));
}

}  // namespace
}  // namespace qd::sudoku::course
