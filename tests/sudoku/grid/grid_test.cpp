#include "sudoku/grid/grid.h"

#include <gtest/gtest.h>

#include "sudoku/grid/house.h"
#include "sudoku/grid/level.h"
#include "sudoku/grid/position.h"
#include "support/puzzles.h"

namespace qd::sudoku {
namespace {

TEST(Cell, KnowsItsPlaceAndName) {
  const Cell cell(2, 6);
  EXPECT_EQ(cell.Index(), 24);
  EXPECT_EQ(cell.Box(), 2);
  EXPECT_EQ(cell.Name(), "r3c7");
  for (const Cell each : CellSet::All()) EXPECT_EQ(Cell::Parse(each.Name()), each);
  EXPECT_EQ(Cell::Parse("R3C7"), cell);
  for (const char* name : {"", "r0c1", "r1c10", "c1r1"}) EXPECT_FALSE(Cell::Parse(name)) << name;
}

TEST(DigitSet, IsASet) {
  DigitSet digits{9, 2, 5};
  EXPECT_EQ(digits.ToString(), "259");
  EXPECT_EQ((~digits).ToString(), "134678");
  EXPECT_EQ(digits.Size(), 3);
  EXPECT_EQ(digits.First(), 2);
  EXPECT_FALSE(DigitSet::All().Has(0));
  EXPECT_TRUE(digits.Contains({2, 9}));
  EXPECT_EQ(digits ^ DigitSet({1, 2}), DigitSet({1, 5, 9}));
  digits.Remove(5);
  EXPECT_EQ(digits, DigitSet({2, 9}));
}

TEST(CellSet, SpansBothOfItsWords) {
  const CellSet cells{Cell(80), Cell(63), Cell(64)};
  std::vector<int> indexes;
  for (const Cell cell : cells) indexes.push_back(cell.Index());
  EXPECT_EQ(indexes, (std::vector{63, 64, 80}));
  EXPECT_EQ((~cells).Size(), 78);
  EXPECT_FALSE(cells.IsSingle());
  EXPECT_TRUE((cells - CellSet{Cell(63), Cell(64)}).IsSingle());
  EXPECT_FALSE(cells.Meets(~cells));
}

TEST(House, HoldsNineCellsThatKnowIt) {
  for (const House house : House::All()) {
    EXPECT_EQ(house.Cells().Size(), 9);
    for (const Cell cell : house.Cells()) {
      EXPECT_EQ(House::Of(cell)[static_cast<int>(house.Kind())], house);
    }
  }
  EXPECT_EQ(House::Box(4).Name(), "box 5");
  EXPECT_EQ(Peers({4, 4}).Size(), 20);
  EXPECT_EQ(CommonPeers({{0, 0}, {4, 4}}), CellSet({{0, 4}, {4, 0}}));
}

TEST(Grid, ReadsAndWritesALine) {
  const Grid grid = Grid::FromLine(test::easyPuzzle);
  EXPECT_EQ(grid.ToLine(), test::easyPuzzle);
  EXPECT_EQ(Grid::FromLine(grid.ToLine('0')), grid);
  EXPECT_THROW(Grid::FromLine("123"), std::invalid_argument);
  EXPECT_THROW(Grid::FromLine(std::string(81, 'x')), std::invalid_argument);
}

TEST(Grid, MarksBothCellsOfAClashInAnyHouse) {
  for (const Cell other : CellSet::All() - CellSet{{4, 4}}) {
    Grid grid;
    grid.Set({4, 4}, 7);
    grid.Set(other, 7);
    EXPECT_EQ(grid.Clashes(), Peers({4, 4}).Has(other) ? CellSet({{4, 4}, other}) : CellSet());
  }
}

TEST(Grid, KnowsItsSolutionAndCandidates) {
  const Grid puzzle = Grid::FromLine(test::easyPuzzle);
  Grid solution = Grid::FromLine(test::easySolution);
  EXPECT_TRUE(solution.IsSolved());
  EXPECT_FALSE(puzzle.IsSolved());
  EXPECT_TRUE(solution.Extends(puzzle));
  EXPECT_FALSE(puzzle.Extends(solution));
  const int digit = solution[{0, 0}];
  solution.Set({0, 0}, 0);
  EXPECT_EQ(solution.Candidates()[Cell(0)], DigitSet{digit});
  EXPECT_TRUE(solution.Candidates()[Cell(1)].Empty());
}

TEST(Position, JoinsGivensAndEntries) {
  Position position;
  position.givens.Set(Cell(0), 1);
  position.entries.Set(Cell(1), 2);
  EXPECT_EQ(position.Values().ToLine().substr(0, 3), "12.");
}

TEST(Level, IsKnownByItsName) {
  for (const Level level : allLevels) EXPECT_EQ(ParseLevel(LevelName(level)), level);
  EXPECT_FALSE(ParseLevel("perfect"));
}

}  // namespace
}  // namespace qd::sudoku
