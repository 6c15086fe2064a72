// The files in samples/ are what released versions wrote. They are never changed or made again.
#include "store/store_fixture.h"
#include "sudoku/game/new_variant.h"
#include "support/paths.h"

namespace qd::store {
namespace {

using namespace std::chrono_literals;
using namespace test;

class Samples : public StoreTest {
 public:
  static std::string Sample(const std::string& name) {
    return ReadFile(SourcePath("tests/store/samples/" + name));
  }

  void ExpectSudokuOfVersionOne(Store& store) {
    sudoku::Game game(stopped);
    store.Games().Resume(game, "713bb43cb729abd1");
    const sudoku::GameRecord& record = game.Record();
    EXPECT_EQ(game.Values().ToLine().substr(0, 18), "1837.......4.86.2.");
    EXPECT_EQ(game.GetBoard()[sudoku::Cell(0, 4)], sudoku::CellState{.centre = {2}});
    EXPECT_EQ(game.GetBoard()[sudoku::Cell(0, 5)],
              (sudoku::CellState{0, {}, {5}, 3, {0, 0, 0, 0, 2}}));
    EXPECT_EQ(record.tally, (sudoku::Tally{754s, 1, 1, false}));
    EXPECT_EQ(record.level, sudoku::Level::Easy);
    EXPECT_EQ(record.bookmarks.at(0).name, "Before the guess");
    EXPECT_EQ(record.views.at(1).Name(), "r1c1-r4c6");
    EXPECT_TRUE(game.Redo() && game.Redo());
    EXPECT_EQ(game.Values().ToLine().substr(0, 9), "1837..49.");
  }

  void ExpectVersionOne(Store store) {
    ASSERT_EQ(store.Games().Unfinished().size(), 3);
    EXPECT_EQ(store.Games().Unfinished()[2].name, "Zoë's 数独");
    EXPECT_EQ(store.GetPlayers().Current(), "Ann");
    EXPECT_EQ(store.GetSettings().GetFor("Ann", "sudoku.markWrong"), "on");

    const Scores scores = store.GetScores().Of({});
    EXPECT_EQ(scores.sudoku.started, 4);
    EXPECT_EQ(scores.sudoku.levels[0].best.at(0).time, 61s);
    EXPECT_EQ(scores.connect4.Against(connect4::Level::Hard).losses, 1);

    connect4::Game match;
    store.Games().Resume(match, store.Games().Unfinished()[0].id);
    EXPECT_EQ(match.GetSetup(),
              (connect4::Setup{
                  {10, 6, 5}, connect4::Colour::Yellow, true, false, connect4::Level::Medium, 7}));
    EXPECT_EQ(match.Record().history, History<int>({3, 4, 9}, 2));
    ExpectSudokuOfVersionOne(store);
    EXPECT_THAT(warnings, testing::IsEmpty());
  }
};

TEST_F(Samples, TheDatabaseOfVersionOneOpensWhole) {
  folder.Write("quadrille.db", Sample("v1.db"));
  EXPECT_EQ(Import(Open("."), Sample("v1.json")).known, 6);
  ExpectVersionOne(Open("."));
}

TEST_F(Samples, TheExportOfVersionOneOpensWhole) {
  EXPECT_EQ(Import(Open(), Sample("v1.json")).added, 6);
  ExpectVersionOne(Open());
}

// Ann solved the puzzle with a hint and Bob after her; one imported game has no player.
TEST_F(Samples, TheGamesOfVersionOneGoToTheNamesThatTheyCarry) {
  folder.Write("quadrille.db", Sample("v1-players.db"));
  Store store = Open(".");
  EXPECT_THAT(store.GetPlayers().All(), testing::ElementsAre("Ann", "Bob"));
  EXPECT_EQ(store.GetPlayers().Current(), "Bob");
  EXPECT_EQ(store.Games().Unfinished({.player = "Ann"}).size(), 1);
  EXPECT_EQ(store.Games().Unfinished({.player = "Bob"}).size(), 2);
  EXPECT_EQ(store.GetScores().Of("Ann").sudoku.solved, 1);
  EXPECT_EQ(store.GetScores().Of({}).sudoku.solved, 2);
  EXPECT_EQ(store.GetScores().RankOf(store.Games().Finished({.player = "Ann"}).at(0).id),
            (Rank{Rank::Kind::Ranked, 1, true}));
  EXPECT_EQ(store.GetSettings().LastSetup("Ann").level, connect4::Level::Easy);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Samples, AMigratedDatabaseExportsWhatTheFirstReleaseDid) {
  folder.Write("quadrille.db", Sample("v1.db"));
  EXPECT_EQ(ExportOf(Open(".")), Sample("v1.json"));
}

TEST_F(Samples, TheDatabaseAndTheExportOfVersionTwoOpenWhole) {
  folder.Write("quadrille.db", Sample("v2.db"));
  EXPECT_EQ(ExportOf(Open(".")), Sample("v2.json"));
  EXPECT_EQ(Import(Open(), Sample("v2.json")).added, 2);
  for (const char* name : {".", "home"}) {
    Store store = Open(name);
    connect4::Game match;
    store.Games().Resume(match, "dc50ce4a7f4bbee0");
    EXPECT_EQ(match.GetSetup().level, connect4::Level::Child);
    EXPECT_EQ(match.Record().history.Done(), 6);
    EXPECT_EQ(store.Games().LoadSudoku("9ceaf26c76c07c1a").tally.mistakes, 1);
  }
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Samples, TheDatabaseAndTheExportOfVersionThreeOpenWhole) {
  folder.Write("quadrille.db", Sample("v3.db"));
  EXPECT_EQ(ExportOf(Open(".")), Sample("v3.json"));
  EXPECT_EQ(Import(Open(), Sample("v3.json")).added, 2);
  for (const char* name : {".", "home"}) {
    const sudoku::GameRecord record = Reloaded(name);
    EXPECT_TRUE(record.puzzle.Rules().GetTiling().jigsaw);
    EXPECT_EQ(ValuesOf(record.Replay()).ToLine().substr(0, 13), "5...........4");
    EXPECT_EQ(record.views.at(0).Cells().Size(), 3);
    EXPECT_EQ(record.struck.at(0).digits, sudoku::DigitMask({1, 3, 4}));
    EXPECT_EQ(Open(name).GetScores().Of("Ann", Date::Today(), "4x4").sudoku.solved, 1);
  }
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Samples, TheMovesTimesOpenFromADatabaseAndFromAnExportOfVersionOne) {
  folder.Write("quadrille.db", Sample("v3-times.db"));
  EXPECT_EQ(ExportOf(Open(".")), Sample("v1-times.json"));
  EXPECT_EQ(Import(Open(), Sample("v1-times.json")).added, 1);
  for (const char* name : {".", "home"}) {
    Store store = Open(name);
    const sudoku::GameRecord record = store.Games().LoadSudoku(store.Games().Finished({}).at(0).id);
    const sudoku::Stamp& stamp = record.history.Moves().at(8).GetStamp();
    EXPECT_EQ(stamp.at, 130s);
    EXPECT_EQ(stamp.undone.at(0), (sudoku::UndoneMove{115s, false, 0, {{{8, 0}, 8}}}));
  }
}

TEST_F(Samples, AVariantJoinsAMigratedDatabaseAndLeavesTheRestAsItWas) {
  folder.Write("quadrille.db", Sample("v1.db"));
  Store store = Open(".");
  sudoku::Game game(stopped);
  store.Games().Begin(game, sudoku::VariantGame({4}, 1));
  PlayRight(game);
  EXPECT_THAT(ExportOf(store), testing::HasSubstr("\"version\": 3"));
  ExpectVersionOne(Open("."));
}

}  // namespace
}  // namespace qd::store
