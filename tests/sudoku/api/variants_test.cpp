#include "quadrille/variants.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <thread>

namespace quadrille::variants {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view smallPuzzle = "1..4..1..1..4..1";
constexpr std::string_view oneSolution = ".234..12.1434.2.";

auto Refuses(const char* words) { return ThrowsMessage<std::invalid_argument>(HasSubstr(words)); }

TEST(VariantsApi, ReadsSolvesAndCounts) {
  const Puzzle puzzle(oneSolution);
  EXPECT_EQ(puzzle.Size(), 4);
  EXPECT_EQ(puzzle.Givens(), (Grid{0, 2, 3, 4, 0, 0, 1, 2, 0, 1, 4, 3, 4, 0, 2, 0}));
  EXPECT_EQ(Solve(puzzle).count, sudoku::Solutions::One);
  EXPECT_EQ(Solve(puzzle).solution, (Grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}));

  const Puzzle empty("................");
  EXPECT_EQ(Solve(empty).count, sudoku::Solutions::Many);
  EXPECT_EQ(Count(empty), 288);
  EXPECT_EQ(Count(empty, 5), 5);
  EXPECT_THAT([&] { Count(empty, 0); }, Refuses("at least 1"));

  const Answer clash = Solve(Puzzle("11.............."));
  EXPECT_EQ(clash.count, sudoku::Solutions::None);
  EXPECT_TRUE(clash.solution.empty());
}

TEST(VariantsApi, TakesAClassicPuzzleToo) {
  const sudoku::Grid classic = sudoku::Generate(3, {.level = sudoku::Level::Easy});
  const Puzzle puzzle(sudoku::ToLine(classic));
  EXPECT_THAT(Solve(puzzle).solution, testing::ElementsAreArray(sudoku::Solve(classic).solution));
  EXPECT_EQ(Generate(3, {.level = sudoku::Level::Easy}).Givens(), puzzle.Givens());
}

TEST(VariantsApi, RefusesATextThatIsNotOnePuzzle) {
  EXPECT_THAT([] { Puzzle(""); }, Refuses("0 puzzles"));
  EXPECT_THAT([] { Puzzle(std::string(smallPuzzle) + "\n" + std::string(smallPuzzle)); },
              Refuses("2 puzzles"));
  std::string json = Puzzle(smallPuzzle).ToJson();
  json.insert(1, R"("fog":true,)");
  EXPECT_THAT([&] { Puzzle{json}; }, Refuses("fog"));
}

TEST(VariantsApi, HintsLeadToTheSolution) {
  const Puzzle puzzle = Generate(1, {.size = 6, .rules = "killer", .level = sudoku::Level::Medium});
  EXPECT_THAT(puzzle.ToJson(), testing::AllOf(HasSubstr("killercage"), testing::EndsWith("}")));
  const Grid solution = Solve(puzzle).solution;
  Grid entries(36);
  for (auto steps = Hint(puzzle); !steps.empty(); steps = Hint(puzzle, entries)) {
    for (const sudoku::Step& step : steps) {
      EXPECT_FALSE(step.text.empty());
      for (const auto [row, column, digit] : step.eliminations) {
        EXPECT_NE(solution[6 * (row - 1) + column - 1], digit);
      }
    }
    ASSERT_FALSE(steps.back().placements.empty());
    for (const auto [row, column, digit] : steps.back().placements) {
      entries[6 * (row - 1) + column - 1] = digit;
    }
  }
  EXPECT_EQ(entries, solution);
}

TEST(VariantsApi, HintRefusesWhatItCannotJudge) {
  EXPECT_THAT([] { Hint(Puzzle("................")); }, Refuses("more than one solution"));
  EXPECT_THAT([] { Hint(Puzzle(oneSolution), Grid(15)); }, Refuses("15 cells, not 16"));
  Grid entries(16);
  entries[0] = 200;
  EXPECT_THAT([&] { Hint(Puzzle(oneSolution), entries); }, Refuses("the 200 in r1c1 is wrong"));
}

TEST(VariantsApi, EverySearchCanBeStopped) {
  std::stop_source source;
  const std::stop_token stop = source.get_token();
  const Puzzle puzzle(oneSolution);
  EXPECT_EQ(Count(puzzle, 2, stop), 1);

  source.request_stop();
  EXPECT_THROW(Solve(puzzle, stop), Stopped);
  EXPECT_THROW(Count(puzzle, 2, stop), Stopped);
  EXPECT_THROW(Hint(puzzle, {}, stop), Stopped);
  EXPECT_THROW(Generate(1, {}, stop), Stopped);
}

TEST(VariantsApi, AnotherThreadStopsACountThatWouldNeverEnd) {
  const Puzzle empty(std::string(256, '.'));
  std::stop_source source;
  const std::jthread stopper([&source] {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    source.request_stop();
  });
  EXPECT_THROW(Count(empty, INT64_MAX, source.get_token()), Stopped);
}

TEST(VariantsApi, RefusesAWishThatCannotBeMet) {
  EXPECT_THAT([] { Generate(1, {.rules = "fog"}); }, Refuses("fog"));
  EXPECT_THAT([] { Generate(1, {.size = -1}); }, Refuses("size -1"));
  EXPECT_THAT([] { Generate(1, {.level = static_cast<sudoku::Level>(9)}); }, Refuses("level"));
}

}  // namespace
}  // namespace quadrille::variants
