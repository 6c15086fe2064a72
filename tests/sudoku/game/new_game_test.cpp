#include "sudoku/game/new_game.h"

#include <gmock/gmock.h>

#include "sudoku/formats/reader.h"
#include "sudoku/generator/bank.h"
#include "support/sudoku_moves.h"

namespace qd::sudoku {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(NewGame, ARandomGameFollowsItsSeed) {
  const GameRecord record = RandomGame(Level::Medium, 4);
  EXPECT_TRUE(record.puzzle.IsProper());
  EXPECT_EQ(GameFrom({.givens = record.puzzle.Givens().Classic()}), record);
  EXPECT_EQ(RandomGame(Level::Medium, 4), record);
  EXPECT_NE(RandomGame(Level::Medium, 5), record);
}

TEST(NewGame, TheDailyPuzzleDependsOnTheDateAlone) {
  const GameRecord monday = DailyGame(*Date::Parse("2027-01-04"));
  EXPECT_EQ(monday.level, Level::Easy);
  EXPECT_EQ(monday.title, "Daily puzzle 2027-01-04");
  EXPECT_EQ(DailyGame(*monday.daily), monday);
  EXPECT_NE(DailyGame({monday.daily->days + 7}).puzzle, monday.puzzle);
  EXPECT_EQ(DailyGame({monday.daily->days + 6}).level, Level::Hard);
}

// A change to the generator or the coach that fails this gives two releases different dailies.
TEST(NewGame, TheDailyPuzzleOfADateNeverChanges) {
  EXPECT_EQ(DailyGame(*Date::Parse("2026-12-25")).puzzle.Givens().ToLine(),
            "7.3..196...97.3.8..4.6...........8.94...1...78.6...........4.9..3.1.67...612..3.4");
}

TEST(NewGame, OfTheShippedPuzzlesOnlyTheWarmUpIsPractice) {
  for (const Record& shipped : ReadText(ShippedPuzzles())) {
    EXPECT_EQ(GameFrom(shipped.position).practice, shipped.position.givens.Filled().Size() > 70);
  }
}

TEST(NewGame, AGivenSolutionIsChecked) {
  Position position{.givens = Grid::FromLine(easyPuzzle), .solution = Grid::FromLine(easySolution)};
  EXPECT_EQ(OpeningNotice(GameFrom(position)), "");
  const Cell blank = position.givens.CellsWith(0).First();
  position.solution->Set(blank, (*position.solution)[blank] % 9 + 1);
  EXPECT_THAT([&] { GameFrom(position); }, ThrowsMessage<Unplayable>(HasSubstr(blank.Name())));
  position.solution = Grid();
  EXPECT_THAT([&] { GameFrom(position); }, ThrowsMessage<Unplayable>(HasSubstr("its givens")));
}

TEST(NewGame, APuzzleWithoutOneSolutionIsReported) {
  EXPECT_THAT(OpeningNotice(RecordOf(AmbiguousPuzzle())), HasSubstr("more than one solution"));
  EXPECT_FALSE(RecordOf(AmbiguousPuzzle()).level);
  EXPECT_THAT([] { RecordOf("11" + std::string(79, '.')); },
              ThrowsMessage<Unplayable>(HasSubstr("r1c1 and r1c2")));
  EXPECT_THROW(RecordOf(easySolution), Unplayable);
}

TEST(JudgeEntry, KnowsEveryCase) {
  using enum EntryVerdict::Kind;
  const auto judge = [](const std::string& line) { return JudgeEntry(Grid::FromLine(line)); };
  EXPECT_EQ(judge(easyPuzzle).kind, Proper);
  EXPECT_EQ(judge(easySolution).kind, Complete);
  EXPECT_EQ(judge(std::string(81, '.')).kind, Several);
  EXPECT_EQ(judge("12345678.........9" + std::string(63, '.')).kind, NoSolution);
  EXPECT_THAT(judge(std::string(81, '1')).text, HasSubstr("r1c8 and 73 more"));
}

}  // namespace
}  // namespace qd::sudoku
