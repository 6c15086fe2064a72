#include "quadrille/sudoku.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "support/files.h"

namespace quadrille::sudoku {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Grid Clashing() { return {5, 5}; }

TEST(SudokuApi, ReadsGoodAndBadRecords) {
  const Grid puzzle = Generate(1);
  const std::string line = ToLine(puzzle);
  const std::string text = line + "\r\n" + line.substr(1) + "\r\n";
  const qd::test::TempFolder folder;
  for (const auto& records : {Read(text), ReadFile(folder.Write("two.txt", text))}) {
    ASSERT_EQ(records.size(), 2U);
    EXPECT_EQ(records[0].givens, puzzle);
    EXPECT_EQ(records[0].error, "");
    EXPECT_EQ(records[1].line, 2);
    EXPECT_THAT(records[1].error, HasSubstr("80"));
  }
  EXPECT_THROW(ReadFile(folder.Path("missing")), std::runtime_error);
}

TEST(SudokuApi, ParsesExactlyOnePuzzle) {
  const std::string line = ToLine(Generate(1));
  EXPECT_EQ(Parse(line), Generate(1));
  EXPECT_THROW(Parse(""), std::invalid_argument);
  EXPECT_THROW(Parse(line + '\n' + line), std::invalid_argument);
  EXPECT_THAT([&] { Parse(line.substr(1)); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("line 1")));
}

TEST(SudokuApi, SolvesAndCountsOneOrThousands) {
  const Grid puzzle = Generate(2, {.symmetry = Symmetry::None, .minimal = true});
  const Answer answer = Solve(puzzle);
  EXPECT_EQ(answer.count, Solutions::One);
  EXPECT_EQ(std::ranges::count(answer.solution, 9), 9);
  EXPECT_EQ(Count(Grid{}, 7), 7);

  std::vector<Grid> puzzles(2100, puzzle);
  puzzles[1024] = Clashing();
  puzzles.back() = Grid{};
  const std::vector<Answer> answers = Solve(puzzles);
  const std::vector<std::int64_t> counts = Count(puzzles, 3);
  ASSERT_EQ(answers.size(), puzzles.size());
  EXPECT_EQ(answers[1024].count, Solutions::None);
  EXPECT_EQ(answers[1025].solution, answer.solution);
  EXPECT_EQ(answers.back().count, Solutions::Many);
  EXPECT_EQ(std::ranges::count(counts, 1), 2098);
  EXPECT_EQ(counts.back(), 3);
}

TEST(SudokuApi, RefusesArgumentsThatMakeNoSense) {
  EXPECT_THAT([] { Solve(Grid{0, '7'}); }, ThrowsMessage<std::invalid_argument>(HasSubstr("r1c2")));
  EXPECT_THROW(Count(Grid{}, 0), std::invalid_argument);
  EXPECT_THROW(Rate(Grid{}), std::invalid_argument);
  EXPECT_THROW(Hint(Clashing()), std::invalid_argument);
  EXPECT_THROW(Generate(1, {.technique = "guessing"}), std::invalid_argument);
  EXPECT_THROW(Generate(1, {.level = Level{6}}), std::invalid_argument);
  EXPECT_THROW(Generate(1, {.symmetry = Symmetry{4}}), std::invalid_argument);
}

TEST(SudokuApi, GeneratesAtALevelThatRatingConfirms) {
  const Rating rating = Rate(Generate(3, {.level = Level::Medium}));
  EXPECT_EQ(rating.level, Level::Medium);
  EXPECT_GT(rating.value, 1.0);
  EXPECT_NE(rating.technique, "");
}

TEST(SudokuApi, StepsLeadToTheSolution) {
  Grid grid = Generate(4, {.level = Level::Medium});
  const Grid solution = Solve(grid).solution;
  const std::vector<Step> steps = Explain(grid);
  EXPECT_EQ(Hint(grid).value().text, steps.at(0).text);
  for (const Step& step : steps) {
    for (const auto [row, column, digit] : step.placements) grid[row * 9 + column - 10] = digit;
    for (const auto [row, column, digit] : step.eliminations) {
      EXPECT_NE(solution[row * 9 + column - 10], digit);
    }
  }
  EXPECT_EQ(grid, solution);
  EXPECT_FALSE(Hint(grid));
}

}  // namespace
}  // namespace quadrille::sudoku
