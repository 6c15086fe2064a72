#include "common/random.h"
#include "store/store_fixture.h"

namespace qd::store {
namespace {

using namespace std::chrono_literals;
using namespace test;

class ScoresTest : public StoreTest {
 public:
  void Win(sudoku::GameRecord record, Duration time) {
    store.Games().Begin(game, std::move(record));
    now += time;
    PlayRight(game);
  }
  SudokuLevelScores EasyScores() {
    return store.GetScores().Of({}).sudoku.levels[static_cast<int>(sudoku::Level::Easy)];
  }

  Store store = Open();
  sudoku::Game game{stopped};
};

TEST_F(ScoresTest, RanksTheTenBestTimesOfALevel) {
  store.GetPlayers().Choose("=1+1");
  for (int seed = 0; seed < 11; ++seed) {
    Win(sudoku::RandomGame(sudoku::Level::Easy, seed), 100s - seed * 1s);
  }
  EXPECT_EQ(EasyScores().times.size(), 11);
  EXPECT_EQ(EasyScores().times.back().time, 90s);
  EXPECT_EQ(EasyScores().best.size(), 10);
  EXPECT_EQ(EasyScores().best.front().time, 90s);
  EXPECT_EQ(EasyScores().best.front().player, "=1+1");
  EXPECT_EQ(EasyScores().median, 95s);
  EXPECT_EQ(store.GetScores().RankOf(game.Id()).place, 1);
  EXPECT_EQ(store.GetScores().Of({}).sudoku.days.current, 1);
}

TEST_F(ScoresTest, ShowsHintsAndMistakes) {
  store.Games().Begin(game, RecordOf());
  game.CountHint();
  PlayWrong(game);
  game.UndoSinceError();
  PlayRight(game);
  EXPECT_EQ(EasyScores().best.at(0).hints, 1);
  EXPECT_EQ(EasyScores().best.at(0).mistakes, 1);
}

TEST_F(ScoresTest, ACheatedGameNeverRanksEvenIfTheCheatIsUndone) {
  store.Games().Begin(game, RecordOf());
  game.Cheat();
  game.Undo();
  PlayRight(game);
  EXPECT_EQ(EasyScores().solved, 0);
  EXPECT_TRUE(EasyScores().best.empty());
}

TEST_F(ScoresTest, ASecondRunNeverRanksEvenIfTheFirstWasDeleted) {
  store.Games().Begin(game, RecordOf());
  store.Games().Delete(game.Id());
  Win(RecordOf(), 1s);
  EXPECT_EQ(EasyScores().solved, 1);
  EXPECT_TRUE(EasyScores().best.empty());
}

TEST_F(ScoresTest, TwoCopiesOfOneGameRankOnce) {
  store.Games().Begin(game, RecordOf());
  sudoku::Game copy(stopped);
  Open().Games().Resume(copy, game.Id());
  PlayRight(game);
  PlayRight(copy);
  EXPECT_EQ(EasyScores().best.size(), 1);
}

TEST_F(ScoresTest, TheCheatInOneCopyCountsForTheOther) {
  store.Games().Begin(game, RecordOf());
  sudoku::Game copy(stopped);
  Open().Games().Resume(copy, game.Id());
  game.Cheat();
  PlayRight(copy);
  EXPECT_TRUE(EasyScores().best.empty());
  game.Undo();
  EXPECT_TRUE(EasyScores().best.empty());
}

TEST_F(ScoresTest, AWinKeepsItsPlayerWhenAViewIsClosedLater) {
  store.GetPlayers().Choose("Ann");
  store.Games().Begin(game, RecordOf());
  game.SetViews({sudoku::Region::Parse("row 1")});
  PlayRight(game);
  store.GetPlayers().Choose("Bob");
  game.SetViews({});
  EXPECT_EQ(EasyScores().best.at(0).player, "Ann");
}

TEST_F(ScoresTest, AHalfSolvedPositionIsPractice) {
  game.Start(RecordOf());
  PlayRight(game, 5);
  Win(sudoku::GameFrom(game.GetPosition()), 1s);
  EXPECT_EQ(store.GetScores().Of({}).sudoku.started, 0);
}

TEST_F(ScoresTest, CountsTheDailyStreak) {
  for (const int day : {20000, 20001}) Win(sudoku::DailyGame({day}), 1s);
  EXPECT_EQ(store.GetScores().Of({}, {20001}).sudoku.daily.current, 2);
  EXPECT_EQ(store.GetScores().Of({}, {20002}).sudoku.daily.current, 2);
  EXPECT_EQ(store.GetScores().Of({}, {20003}).sudoku.daily.current, 0);
}

TEST_F(ScoresTest, AnyOfADatesThreeDailiesKeepsTheStreak) {
  using enum sudoku::Level;
  const auto daily = [&](int day, sudoku::Level level) {
    sudoku::GameRecord record = RecordOf();
    record.daily = {day};
    record.level = level;
    // Straight to the end, in one move.
    record.history.Push({record.start, sudoku::BoardOf({sudoku::Grid::FromLine(easySolution)})});
    record.solved = true;
    store.Games().Begin(game, record);
  };
  store.GetPlayers().Choose("Ann");
  for (int day = 1; day <= 70; ++day) daily(day, Easy);
  daily(72, Medium);
  daily(73, Hard);
  daily(73, Easy);
  ScoreBook& book = store.GetScores();
  EXPECT_EQ(book.Daily("Ann", {71}).streak, 70);
  EXPECT_EQ(book.Daily("Ann", {73}).streak, 2);
  EXPECT_EQ(book.Daily("Ann", {73}).solvedToday, (std::vector{Easy, Hard}));
  EXPECT_EQ(book.Daily("Bob", {73}).streak, 0);
  EXPECT_EQ(book.Of("Ann", {73}).sudoku.daily.longest, 70);
  EXPECT_EQ(book.DailiesSolved("Ann", {70}, {72}),
            (std::vector<SolvedDaily>{{{70}, Easy}, {{72}, Medium}}));
}

TEST_F(ScoresTest, RunsWithHelpComeLastAndGetNoMedal) {
  store.Games().Begin(game, sudoku::RandomGame(sudoku::Level::Easy, 1));
  game.CountHint();
  PlayRight(game);
  const std::string helped = game.Id();
  EXPECT_EQ(store.GetScores().RankOf(helped), (Rank{Rank::Kind::Ranked, 1, true}));
  Win(RecordOf(), 1h);
  EXPECT_EQ(store.GetScores().RankOf(game.Id()), (Rank{Rank::Kind::Ranked, 1, false, Medal::Gold}));
  EXPECT_EQ(store.GetScores().RankOf(helped), (Rank{Rank::Kind::Ranked, 2, true}));
  EXPECT_EQ(EasyScores().median, 30min);
}

TEST_F(ScoresTest, AHintInOneCopyCountsForTheOther) {
  store.Games().Begin(game, RecordOf());
  sudoku::Game copy(stopped);
  Open().Games().Resume(copy, game.Id());
  game.CountHint();
  PlayRight(copy);
  EXPECT_EQ(store.GetScores().RankOf(copy.Id()), (Rank{Rank::Kind::Ranked, 1, true}));
}

TEST_F(ScoresTest, SaysWhyAGameDoesNotRank) {
  using enum Rank::Kind;
  const auto why = [&] { return store.GetScores().RankOf(game.Id()).kind; };
  EXPECT_EQ(why(), NotSaved);
  store.Games().Begin(game, RecordOf());
  EXPECT_EQ(why(), NotSolved);
  game.Cheat();
  PlayRight(game);
  EXPECT_EQ(why(), Cheated);
  Win(RecordOf(), 1s);
  EXPECT_EQ(why(), Repeated);
  Win(RecordOf(AmbiguousPuzzle()), 1s);
  EXPECT_EQ(why(), SeveralSolutions);
  sudoku::GameRecord lesson = RecordOf(hardPuzzle);
  lesson.practice = true;
  Win(lesson, 1s);
  EXPECT_EQ(why(), Practice);
}

TEST_F(ScoresTest, FiguresKeptMoveByMoveEqualThoseOfAnImport) {
  Random random(3);
  std::vector<std::string> begun;
  for (int step = 0; step < 60; ++step) {
    now += 1s;
    const int action = begun.empty() ? 0 : random.Below(6);
    if (action == 0) {
      store.GetPlayers().Choose(random.Below(2) == 0 ? "Ann" : "Bob");
      store.Games().Begin(game, RecordOf(random.Below(2) == 0 ? easyPuzzle : hardPuzzle));
      begun.push_back(game.Id());
    }
    if (action == 1)
      store.Games().Resume(game, begun[random.Below(static_cast<int>(begun.size()))]);
    if (action == 2) game.CountHint();
    if (action == 3 && random.Below(3) == 0) game.Cheat();
    const sudoku::DigitGrid solution = game.Record().puzzle.SolutionFor(game.Values());
    if (action > 3) game.Execute({game.GetBoard(), BoardWith(solution)});
  }
  game.SetPaused(true);
  Store copy = Open("copy");
  Import(copy, ExportOf(store));
  const auto figures = [](Store& of, const std::optional<std::string>& player) {
    std::vector<std::int64_t> all;
    const Scores scores = of.GetScores().Of(player);
    for (const SudokuLevelScores& level : scores.sudoku.levels) {
      all.insert(all.end(), {level.started, level.solved, level.median.count()});
      for (const SudokuTime& time : level.ownBest) all.push_back(time.time.count() + time.hints);
    }
    return all;
  };
  EXPECT_GT(store.GetScores().Of({}).sudoku.solved, 2);
  EXPECT_EQ(figures(copy, {}), figures(store, {}));
  EXPECT_EQ(figures(copy, "Ann"), figures(store, "Ann"));
}

TEST_F(ScoresTest, KeepsTheRecordAgainstEachLevel) {
  connect4::Game match;
  const auto play = [&](connect4::Setup setup, std::string_view moves) {
    store.Games().Begin(match, {setup});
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
  const ConnectFourScores scores = store.GetScores().Of({}).connect4;
  const ConnectFourRecord medium = scores.Against(connect4::Level::Medium);
  EXPECT_EQ(std::tuple(medium.wins, medium.draws, medium.losses, medium.helpedWins),
            std::tuple(2, 1, 1, 1));
  EXPECT_EQ(std::tuple(scores.games, scores.wins.current, scores.wins.longest),
            std::tuple(4, 0, 2));
}

}  // namespace
}  // namespace qd::store
