#include "sudoku/board/rulebook.h"

#include <gtest/gtest.h>

#include "sudoku/rules/rule.h"
#include "sudoku/variant_solver/solver.h"
#include "support/puzzles.h"
#include "support/random_constraints.h"

namespace qd::sudoku {
namespace {

Rulebook CageAndDiagonal() {
  variants::Rules rules = variants::Rules::OfSize(6);
  rules.constraints = {{.rule = variants::FindRule("killercage"), .cells = {2, 3, 9}, .value = 7},
                       {variants::FindRule("diagonal-")},
                       {variants::FindRule("thermometer"), {30, 31}}};
  return Rulebook(rules);
}

TEST(Rulebook, AgreesWithTheClassicGrid) {
  Random random(3);
  for (int round = 0; round < 50; ++round) {
    Grid grid = Grid::FromLine(test::easyPuzzle);
    for (int step = 0; step < 4; ++step) grid.Set(Cell(random.Below(81)), random.Below(10));
    EXPECT_EQ(Rulebook::Classic().Clashes(grid), grid.Clashes());
    const PerSpot<DigitMask> candidates = Rulebook::Classic().Candidates(grid);
    for (const Cell cell : CellSet::All()) ASSERT_EQ(candidates[cell], grid.Candidates()[cell]);
  }
}

TEST(Rulebook, ASumBreaksAsSoonAsItCannotBeMet) {
  const Rulebook rules = CageAndDiagonal();
  DigitGrid values = DigitGrid::Of(6);
  values.Set({0, 2}, 6);
  ASSERT_EQ(rules.Breaches(values).size(), 1);
  EXPECT_EQ(rules.Breaches(values)[0].source, 0);
  values.Set({0, 2}, 4);
  values.Set({5, 0}, 4);
  EXPECT_TRUE(rules.Clashes(values).Empty());
  EXPECT_EQ(rules.Candidates(values)[Spot(1, 3)], DigitMask({1, 2}));
  EXPECT_EQ(rules.Candidates(values)[Spot(5, 1)], DigitMask({5, 6}));
}

TEST(Rulebook, ACageAndALineBreakAsAWhole) {
  variants::Rules both = variants::Rules::OfSize(9);
  both.constraints = {
      {.rule = variants::FindRule("killercage"), .cells = {9, 10}, .value = 16},
      {.rule = variants::FindRule("killercage"), .cells = {18, 19, 20}, .value = 23},
      {variants::FindRule("thermometer"), {3, 2, 1, 0}}};
  const Rulebook rules(both);
  DigitGrid values = DigitGrid::Of(9);
  EXPECT_EQ(rules.Candidates(values)[Spot(1, 0)], DigitMask({7, 9}));
  EXPECT_EQ(rules.Candidates(values)[Spot(2, 0)], DigitMask({6, 8, 9}));
  EXPECT_EQ(rules.Candidates(values)[Spot(0, 2)], DigitMask({2, 3, 4, 5, 6, 7}));
  values.Set({1, 0}, 8);
  EXPECT_EQ(rules.Clashes(values), SpotSet({Spot(1, 0)}));
  values.Set({1, 0}, 0);
  values.Set({0, 3}, 7);
  EXPECT_EQ(rules.Clashes(values), SpotSet({Spot(0, 3)}));
  values.Set({0, 3}, 5);
  EXPECT_TRUE(rules.Clashes(values).Empty());
  values.Set({0, 0}, 3);
  EXPECT_EQ(rules.Clashes(values), SpotSet({Spot(0, 0), Spot(0, 3)}));
}

TEST(Rulebook, KnowsThePeersAndTheViewsOfItsConstraints) {
  const Rulebook rules = CageAndDiagonal();
  EXPECT_TRUE(rules.Peers({0, 2}).Has({1, 3}) && rules.Peers({0, 0}).Has({5, 5}));
  EXPECT_EQ(rules.CellsOf(1).Size(), 6);
  const Region cage = rules.ParseView("Cage 1");
  EXPECT_EQ(cage.Cells(), SpotSet({{0, 2}, {0, 3}, {1, 3}}));
  EXPECT_EQ(rules.ViewsHolding({1, 3}).front(), cage);
  EXPECT_EQ(cage.Moved({0, 2}, 1, 0), Spot(1, 3));
  EXPECT_EQ(rules.ParseView("line 1").Name(), "line 1");
  for (const char* name : {"cage 2", "line 0", "row 7", "stack 3", "r1c1-r7c7"}) {
    EXPECT_THROW(rules.ParseView(name), std::invalid_argument) << name;
  }
}

// The solver is the judge: what is on the way to a solution never clashes, and a full grid clashes
// exactly if it is no solution.
TEST(Rulebook, AgreesWithTheSolverOnEveryRule) {
  const DigitGrid full = DigitGrid::FromLine("123456456123231564564231312645645312", 6);
  Random random(8);
  std::array<int, 2> verdicts{};
  for (const variants::Rule* rule : variants::AllRules()) {
    for (int round = 0; round < 20 && rule->shape != variants::Shape::Regions; ++round) {
      variants::Puzzle puzzle = variants::Puzzle::OfSize(6);
      puzzle.rules.constraints = {RandomConstraint(*rule, puzzle.rules, random)};
      const Rulebook rules(puzzle.rules);
      const variants::Tally any = Solve(puzzle.rules, puzzle.Candidates(), {.limit = 1});
      puzzle.givens = full.ByRows();
      const bool obeys = Solve(puzzle.rules, puzzle.Candidates()).count == 1;
      ASSERT_EQ(rules.IsSolved(full), obeys) << rule->name;
      ++verdicts[obeys ? 1 : 0];
      if (any.count == 0) continue;
      const DigitGrid solution = DigitGrid::Of(6, any.solution);
      DigitGrid part = solution;
      for (int step = 0; step < 4 * round; ++step) part.Set(Spot::Numbered(random.Below(36), 6), 0);
      ASSERT_TRUE(rules.Breaches(part).empty()) << rule->name;
      const PerSpot<DigitMask> candidates = rules.Candidates(part);
      for (const Spot cell : part.CellsWith(0))
        ASSERT_TRUE(candidates[cell].Has(solution[cell])) << rule->name;
    }
  }
  EXPECT_GT(std::min(verdicts[0], verdicts[1]), 50);
}

}  // namespace
}  // namespace qd::sudoku
