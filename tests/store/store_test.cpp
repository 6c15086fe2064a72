#include <filesystem>
#include <fstream>

#include "common/random.h"
#include "store/store_fixture.h"
#include "sudoku/game/controller.h"

namespace qd::store {
namespace {

using namespace std::chrono_literals;
using namespace test;
using testing::IsEmpty;

TEST_F(StoreTest, KeepsAllOfASudokuAtEveryMove) {
  Store store = Open();
  sudoku::Game game(stopped);
  sudoku::Controller controller(game);
  store.Games().Begin(game, RecordOf());
  game.SetViews({sudoku::Region::Parse("digit 3"), sudoku::Region::Parse("r1c1-r2c5")});
  game.CountHint();
  Random random(1);
  for (int step = 0; step < 60; ++step) {
    now += 1s;
    controller.Click(sudoku::Spot::Numbered(random.Below(81), 9),
                     static_cast<sudoku::Pick>(random.Below(2)));
    controller.TypeDigit(1 + random.Below(3), static_cast<sudoku::InputMode>(random.Below(5)));
    if (random.Below(4) == 0) controller.Undo();
    if (step % 20 == 0) controller.AddBookmark("Here");
    if (step == 50) controller.UndoSinceError();
    ASSERT_EQ(Reloaded(), game.Record());
  }
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(StoreTest, AResumedGameHasBothSidesOfItsHistoryAndItsClock) {
  {
    sudoku::Game game(stopped);
    Open().Games().Begin(game, RecordOf());
    PlayRight(game, 10);
    for (int undo = 0; undo < 3; ++undo) game.Undo();
    now += 7s;
  }
  now += 1h;
  sudoku::Game game(stopped);
  game.Start(Reloaded());
  EXPECT_EQ(game.Elapsed(), 7s);
  int redone = 0;
  int undone = 0;
  while (game.Redo()) ++redone;
  while (game.Undo()) ++undone;
  EXPECT_EQ(std::pair(redone, undone), std::pair(3, 10));
  EXPECT_EQ(game.Record().puzzle.SolutionFor({}).ToLine(), easySolution);
}

TEST_F(StoreTest, KeepsAllOfAGameOfConnectFour) {
  Store store = Open();
  connect4::Game game;
  const connect4::Setup setup{{9, 5, 5}, connect4::Colour::Yellow, false,
                              true,      connect4::Level::Hard,    UINT64_MAX};
  store.Games().Begin(game, {setup});
  EXPECT_THAT(store.Games().Unfinished(), IsEmpty());
  PlayAll(game, "59121");
  game.CountHint();
  game.Undo();
  connect4::Game resumed;
  Open().Games().Resume(resumed, game.Id());
  EXPECT_EQ(resumed.Record(), game.Record());
  EXPECT_EQ(std::get<ConnectFourFacts>(store.Games().Unfinished().at(0).facts),
            (ConnectFourFacts{setup, 3}));
  EXPECT_EQ(store.GetSettings().LastSetup(store.GetPlayers().Current()).shape, setup.shape);
}

TEST_F(StoreTest, ListsNamesAndDeletesUnfinishedGames) {
  Store store = Open();
  sudoku::Game game(stopped);
  store.Games().Begin(game, RecordOf(hardPuzzle));
  const std::string first = game.Id();
  store.Games().Begin(game, RecordOf());
  EXPECT_TRUE(store.Games().Rename(game.Id(), "Robert'); --"));
  EXPECT_FALSE(store.Games().Rename("unknown", "x"));
  EXPECT_THROW(store.Games().Rename(first, std::string(201, 'x')), std::invalid_argument);
  PlayRight(game, 1);
  ASSERT_EQ(store.Games().Unfinished().size(), 2);
  EXPECT_EQ(store.Games().Unfinished().at(0).name, "Robert'); --");
  EXPECT_EQ(std::get<SudokuFacts>(store.Games().Unfinished().at(0).facts).filled, 1);
  EXPECT_THAT(store.Games().Unfinished({GameKind::ConnectFour}), IsEmpty());
  store.Games().Delete(first);
  PlayRight(game);
  EXPECT_THAT(store.Games().Unfinished(), IsEmpty());
  EXPECT_THROW(store.Games().Resume(game, first), std::runtime_error);
}

TEST_F(StoreTest, TheDailyPuzzleGoesOnWhereItWasLeft) {
  Store store = Open();
  sudoku::Game game(stopped);
  store.Games().Begin(game, sudoku::DailyGame({20000}));
  PlayRight(game, 2);
  store.Games().Begin(game, sudoku::DailyGame({20000}));
  EXPECT_EQ(game.Record().history.Done(), 2);
  EXPECT_TRUE(game.Active());
  EXPECT_EQ(store.Games().Unfinished().size(), 1);
}

TEST_F(StoreTest, TwoProgramsOnOneGameBothKeepTheirMoves) {
  Store store = Open();
  sudoku::Game one(stopped);
  sudoku::Game other(stopped);
  store.Games().Begin(one, RecordOf());
  PlayRight(one, 2);
  Open().Games().Resume(other, one.Id());
  PlayRight(one, 3);
  now += 1min;
  other.Tick();
  EXPECT_EQ(store.Games().Unfinished().size(), 1);
  PlayWrong(other);
  EXPECT_EQ(Reloaded(), other.Record());
  PlayRight(one, 1);
  EXPECT_EQ(Reloaded(), one.Record());
  EXPECT_EQ(store.Games().Unfinished().size(), 2);
}

TEST_F(StoreTest, AGameDeletedElsewhereComesBackWithItsNextMove) {
  sudoku::Game game(stopped);
  Open().Games().Begin(game, RecordOf());
  Open().Games().Delete(game.Id());
  PlayRight(game, 1);
  EXPECT_EQ(Reloaded(), game.Record());
}

TEST_F(StoreTest, FindsAGameByNameOrKey) {
  SaveAGame(1);
  SaveAGame(2);
  Store store = Open();
  SavedGames& games = store.Games();
  const std::string older = games.Unfinished().at(1).id;
  games.Rename(older, "Train");
  EXPECT_EQ(games.Find({}, "Train").id, older);
  EXPECT_EQ(games.Find({}, older.substr(0, 8)).id, older);
  EXPECT_NE(games.Find({}, "").id, older);
  EXPECT_THROW(games.Find({}, older.substr(0, 3)), std::runtime_error);
  EXPECT_THROW(games.Find({.player = "Nobody"}, "Train"), std::runtime_error);
  EXPECT_THROW(games.Find({GameKind::ConnectFour}, ""), std::runtime_error);
}

TEST_F(StoreTest, FinishedGamesMakeAHistory) {
  Store store = Open();
  sudoku::Game game(stopped);
  connect4::Game match;
  store.Games().Begin(game, RecordOf());
  PlayRight(game);
  store.Games().Begin(match, {});
  PlayAll(match, "1212121");
  const std::vector<Save> history = store.Games().Finished();
  ASSERT_EQ(history.size(), 2);
  EXPECT_EQ(std::get<ConnectFourFacts>(history[0].facts).result->winner, connect4::Token::First);
  EXPECT_EQ(store.Games().LoadConnectFour(history[0].id), match.Record());
  EXPECT_EQ(store.Games().LoadSudoku(history[1].id), game.Record());
  EXPECT_THROW(store.Games().LoadSudoku(history[0].id), std::runtime_error);
  EXPECT_EQ(store.Games().Finished({.most = 1}), std::vector{history[0]});
  EXPECT_EQ(store.Games().Finished({GameKind::Sudoku}), std::vector{history[1]});
}

TEST_F(StoreTest, NewFoldersArePrivate) {
  Open("above/home");
  for (const char* name : {"above", "above/home"}) {
    EXPECT_EQ(std::filesystem::status(folder.Path(name)).permissions(),
              std::filesystem::perms::owner_all);
  }
}

/// The bytes that this process has read and written.
std::int64_t BytesMoved() {
  std::ifstream counters("/proc/self/io");
  std::string name;
  std::int64_t read = 0;
  std::int64_t written = 0;
  counters >> name >> read >> name >> written;
  return read + written;
}

TEST_F(StoreTest, SavingAMoveTouchesAsLittleAtMoveTenThousandAsAtMoveTen) {
  if (BytesMoved() == 0) GTEST_SKIP() << "This kernel does not count a process's bytes.";
  const auto costAfter = [&](int moves) {
    sudoku::Game game(stopped);
    const auto note = [&] {
      game.Execute(sudoku::edits::ToggleNote(game.GetBoard(), {game.Values().CellsWith(0).First()},
                                             sudoku::NoteKind::Centre, 1));
    };
    game.Start(RecordOf());
    note();
    note();
    sudoku::GameRecord record = RecordOf();
    for (int move = 0; move < moves; ++move)
      record.history.Push(game.Record().history.Moves()[move % 2]);
    Open(std::to_string(moves)).Games().Begin(game, record);
    const std::int64_t before = BytesMoved();
    for (int move = 0; move < 10; ++move) note();
    return BytesMoved() - before;
  };
  EXPECT_LT(costAfter(10000), costAfter(10) * 3 / 2);
}

}  // namespace
}  // namespace qd::store
