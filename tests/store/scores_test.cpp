#include "store/score_keeper.h"
#include "store/store_fixture.h"

namespace qd::store {
namespace {

using namespace std::chrono_literals;
using namespace test;

class ScoresTest : public StoreTest {
 public:
  void Win(sudoku::GameRecord record, Duration time) {
    store.Begin(game, std::move(record));
    now += time;
    PlayRight(game);
  }
  SudokuLevelScores Easy() {
    return store.GetScores().sudoku.levels[static_cast<int>(sudoku::Level::Easy)];
  }

  Store store = Open();
  sudoku::Game game{stopped};
};

TEST_F(ScoresTest, RanksTheTenBestTimesOfALevel) {
  store.SetPlayerName("=1+1");
  for (int seed = 0; seed < 11; ++seed) {
    Win(sudoku::RandomGame(sudoku::Level::Easy, seed), 100s - seed * 1s);
  }
  EXPECT_EQ(Easy().times.size(), 11);
  EXPECT_EQ(Easy().best.size(), 10);
  EXPECT_EQ(Easy().best.front().time, 90s);
  EXPECT_EQ(Easy().best.front().player, "=1+1");
  EXPECT_EQ(Easy().median, 95s);
  EXPECT_EQ(store.GetScores().sudoku.PlaceOf(game.Id()), 1);
  EXPECT_EQ(store.GetScores().sudoku.days.current, 1);
}

TEST_F(ScoresTest, ShowsHintsAndMistakes) {
  store.Begin(game, RecordOf());
  game.CountHint();
  PlayWrong(game);
  game.UndoSinceError();
  PlayRight(game);
  EXPECT_EQ(Easy().best.at(0).hints, 1);
  EXPECT_EQ(Easy().best.at(0).mistakes, 1);
}

TEST_F(ScoresTest, ACheatedGameNeverRanksEvenIfTheCheatIsUndone) {
  store.Begin(game, RecordOf());
  game.Cheat();
  game.Undo();
  PlayRight(game);
  EXPECT_EQ(Easy().solved, 0);
  EXPECT_TRUE(Easy().best.empty());
}

TEST_F(ScoresTest, ASecondRunNeverRanksEvenIfTheFirstWasDeleted) {
  store.Begin(game, RecordOf());
  store.Delete(game.Id());
  Win(RecordOf(), 1s);
  EXPECT_EQ(Easy().solved, 1);
  EXPECT_TRUE(Easy().best.empty());
}

TEST_F(ScoresTest, TwoCopiesOfOneGameRankOnce) {
  store.Begin(game, RecordOf());
  sudoku::Game copy(stopped);
  Open().Resume(copy, game.Id());
  PlayRight(game);
  PlayRight(copy);
  EXPECT_EQ(Easy().best.size(), 1);
}

TEST_F(ScoresTest, TheCheatInOneCopyCountsForTheOther) {
  store.Begin(game, RecordOf());
  sudoku::Game copy(stopped);
  Open().Resume(copy, game.Id());
  game.Cheat();
  PlayRight(copy);
  EXPECT_TRUE(Easy().best.empty());
  game.Undo();
  EXPECT_TRUE(Easy().best.empty());
}

TEST_F(ScoresTest, AWinKeepsItsPlayerWhenAViewIsClosedLater) {
  store.SetPlayerName("Ann");
  store.Begin(game, RecordOf());
  game.SetViews({sudoku::Region::Parse("row 1")});
  PlayRight(game);
  store.SetPlayerName("Bob");
  game.SetViews({});
  EXPECT_EQ(Easy().best.at(0).player, "Ann");
}

TEST_F(ScoresTest, AHalfSolvedPositionIsPractice) {
  game.Start(RecordOf());
  PlayRight(game, 5);
  Win(sudoku::GameFrom(game.GetPosition()), 1s);
  EXPECT_EQ(store.GetScores().sudoku.started, 0);
}

TEST_F(ScoresTest, CountsTheDailyStreak) {
  for (const int day : {20000, 20001}) Win(sudoku::DailyGame({day}), 1s);
  EXPECT_TRUE(store.GetScores({20001}).sudoku.dailySolvedToday);
  EXPECT_EQ(store.GetScores({20002}).sudoku.daily.current, 2);
  EXPECT_EQ(store.GetScores({20003}).sudoku.daily.current, 0);
}

TEST(StreakOf, KeepsTheLongestRun) {
  const Streak streak = StreakOf({{1}, {2}, {3}, {7}, {8}}, {8});
  EXPECT_EQ(std::pair(streak.current, streak.longest), std::pair(2, 3));
}

TEST_F(ScoresTest, KeepsTheRecordAgainstEachLevel) {
  connect4::Game match;
  const auto play = [&](connect4::Setup setup, std::string_view moves) {
    store.Begin(match, {setup});
    PlayAll(match, moves);
  };
  play({}, "1212121");
  play({}, "121212");
  match.CountHint();
  PlayAll(match, "1");
  play({}, "12121272");
  match.Undo();
  PlayAll(match, "1");
  play({.shape = {4, 4}}, "1212212134344343");
  play({.twoPlayers = true}, "1212121");
  const ConnectFourScores scores = store.GetScores().connect4;
  const ConnectFourRecord medium = scores.levels[static_cast<int>(connect4::Level::Medium)];
  EXPECT_EQ(std::tuple(medium.wins, medium.draws, medium.losses, medium.helpedWins),
            std::tuple(2, 1, 1, 1));
  EXPECT_EQ(std::tuple(scores.games, scores.wins.current, scores.wins.longest),
            std::tuple(4, 0, 2));
}

}  // namespace
}  // namespace qd::store
