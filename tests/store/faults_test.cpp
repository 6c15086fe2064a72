#include <SQLiteCpp/Database.h>

#include "store/files.h"
#include "store/schema.h"
#include "store/store_fixture.h"
#include "support/full_disk.h"

namespace qd::store {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Faults : public StoreTest {
 public:
  void SaveAGame(int moves) {
    sudoku::Game game(stopped);
    Open().Begin(game, RecordOf());
    PlayRight(game, moves);
  }
  void Sql(const char* statement) const {
    SQLite::Database(File(), SQLite::OPEN_READWRITE).exec(statement);
  }
};

TEST_F(Faults, OnAFullDiskPlayGoesOnWithOneWarningAndSavingCatchesUp) {
  Store store = Open();
  sudoku::Game game(stopped);
  store.Begin(game, RecordOf());
  PlayRight(game, 4);
  {
    const FullDisk full;
    game.Undo();
    game.Undo();
    PlayWrong(game);
    PlayRight(game, 3);
  }
  EXPECT_FALSE(store.Saving());
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("not being saved")));
  game.Undo();
  EXPECT_TRUE(store.Saving());
  EXPECT_EQ(Reloaded(), game.Record());
}

TEST_F(Faults, EachSpellOfFailuresHasAWarningOfItsOwn) {
  Store store = Open();
  sudoku::Game game(stopped);
  store.Begin(game, RecordOf());
  for (std::size_t spell = 1; spell <= 2; ++spell) {
    bool caughtUp = true;
    {
      const FullDisk full;
      PlayRight(game, 2);
      caughtUp = store.CatchUp();
    }
    EXPECT_FALSE(caughtUp);
    EXPECT_EQ(warnings.size(), spell);
    EXPECT_TRUE(store.CatchUp());
    EXPECT_EQ(Reloaded(), game.Record());
  }
}

TEST_F(Faults, AHintOnAnEmptyRackSavesNoGame) {
  Store store = Open();
  connect4::Game game;
  store.Begin(game, {});
  game.CountHint();
  EXPECT_THAT(store.Saves(), IsEmpty());
  PlayAll(game, "4");
  EXPECT_EQ(store.Saves().size(), 1);
}

TEST_F(Faults, MovesThatAFullDiskRefusedOutlastLeavingTheGame) {
  Store store = Open();
  sudoku::Game game(stopped);
  store.Begin(game, RecordOf());
  PlayRight(game, 2);
  const std::string id = game.Id();
  std::optional<sudoku::GameRecord> played;
  std::string rescued;
  std::size_t listed = 0;
  bool deleted = true;
  {
    const FullDisk full;
    PlayRight(game, 3);
    store.Begin(game, RecordOf());
    listed = store.Saves().size();
    store.Resume(game, id);
    PlayRight(game, 1);
    played = game.Record();
    rescued = store.Export();
    deleted = store.Delete(id);
  }
  EXPECT_EQ(listed, 2);
  EXPECT_FALSE(deleted);
  EXPECT_EQ(played->history.Done(), 6);
  EXPECT_EQ(Open("other").Import(rescued).added, 2);
  EXPECT_EQ(Reloaded("other"), played);
  EXPECT_FALSE(store.Saving());
  store.SetSetting("any", "thing");
  EXPECT_TRUE(store.Saving());
  EXPECT_EQ(Open().Saves().size(), 2);
  EXPECT_EQ(Reloaded(), played);
}

TEST_F(Faults, TheBacklogIsSavedAtTheEndIfThereIsRoomAgain) {
  {
    connect4::Game game;
    Open().Begin(game, {});
    PlayAll(game, "44");
    const FullDisk full;
    PlayAll(game, "53");
  }
  EXPECT_THAT(Open().Saves().at(0).summary, HasSubstr("4 discs"));
}

TEST_F(Faults, OnlyTheDatabasesOwnFilesAreNeverWrittenOver) {
  for (const char* name : {"quadrille.db", "quadrille.db-wal", "quadrille.db.damaged-2"}) {
    EXPECT_THROW(WriteWholeFile(folder.Path(name), "x"), std::runtime_error);
  }
  WriteWholeFile(folder.Path("quadrille.db.json"), "x");
  EXPECT_EQ(ReadFile(folder.Path("quadrille.db.json")), "x");
}

TEST_F(Faults, OnADiskThatIsFullAtTheStartTheSavedGamesStillOpen) {
  SaveAGame(3);
  std::optional<sudoku::GameRecord> record;
  {
    const FullDisk full;
    record = Reloaded();
  }
  EXPECT_EQ(record->history.Done(), 3);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("not being saved")));
  EXPECT_EQ(Reloaded(), record);
}

TEST_F(Faults, WithoutAFolderPlayGoesOnWithOneWarning) {
  folder.Write("file", "");
  Store store = Open("file/home");
  sudoku::Game game(stopped);
  store.Begin(game, RecordOf());
  PlayRight(game, 3);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("not being saved")));
  EXPECT_EQ(Open().Import(store.Export(game)).added, 1);
  EXPECT_EQ(Reloaded(), game.Record());
}

TEST_F(Faults, ADamagedFileIsSetAsideAsItIs) {
  SaveAGame(30);
  const std::string good = ReadFile(File());
  const std::vector<std::string> damaged = {
      "not a database, but long enough to have a header if it were one" + std::string(99, '!'),
      good.substr(0, good.size() / 2), good.substr(0, 4096) + std::string(good.size() - 4096, 'x'),
      good.substr(0, good.size() - 4096) + std::string(4096, '\0')};
  for (std::size_t i = 0; i < damaged.size(); ++i) {
    folder.Write("home/quadrille.db", damaged[i]);
    warnings.clear();
    SaveAGame(1);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(File() + ".damaged-" + std::to_string(i + 1))));
    EXPECT_EQ(Reloaded().history.Done(), 1);
  }
  for (std::size_t i = 0; i < damaged.size(); ++i) {
    EXPECT_TRUE(ReadFile(File() + ".damaged-" + std::to_string(i + 1)) == damaged[i]);
  }
}

TEST_F(Faults, ANewerFileIsLeftUntouched) {
  SaveAGame(1);
  Sql("PRAGMA user_version = 99");
  const std::string before = ReadFile(File());
  SaveAGame(2);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("newer version")));
  EXPECT_THROW(Open().Export(), std::runtime_error);
  EXPECT_TRUE(ReadFile(File()) == before);
}

TEST_F(Faults, AFileUpgradedDuringPlayIsNotWrittenTo) {
  sudoku::Game game(stopped);
  Open().Begin(game, RecordOf());
  Sql("PRAGMA user_version = 99");
  PlayRight(game, 1);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("newer version")));
  EXPECT_EQ(SQLite::Database(File()).execAndGet("SELECT count(*) FROM moves").getInt(), 0);
}

TEST_F(Faults, AGameThatCannotBeReadHidesNoOther) {
  SaveAGame(1);
  Sql("UPDATE games SET state = '{'");
  SaveAGame(2);
  EXPECT_EQ(Open().Saves().at(1).summary, "cannot be read");
  EXPECT_EQ(Open().GetScores().sudoku.started, 1);
  sudoku::Game game;
  EXPECT_THROW(Open().Resume(game, Open().Saves().at(1).id), std::runtime_error);
  EXPECT_EQ(Open("other").Import(Open().Export()).added, 1);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("left out")));
}

TEST_F(Faults, MigrationsAreTakenOnceAndAllOrNone) {
  SaveAGame(1);
  SQLite::Database sql(File(), SQLite::OPEN_READWRITE);
  std::vector<const char*> steps(Migrations().begin(), Migrations().end());
  steps.push_back("ALTER TABLE games ADD COLUMN extra DEFAULT 7");
  steps.push_back("no SQL");
  EXPECT_THROW(Migrate(sql, steps), SQLite::Exception);
  EXPECT_EQ(SchemaVersion(sql), Migrations().size());
  steps.pop_back();
  Migrate(sql, steps);
  Migrate(sql, steps);
  EXPECT_EQ(SchemaVersion(sql), steps.size());
  EXPECT_EQ(sql.execAndGet("SELECT extra FROM games").getInt(), 7);
}

TEST_F(Faults, AFailedWriteLeavesTheOldFile) {
  const std::string path = folder.Write("backup.json", "old");
  bool threw = false;
  try {
    const FullDisk full;
    WriteWholeFile(path, "new");
  } catch (const std::runtime_error&) {
    threw = true;
  }
  EXPECT_TRUE(threw);
  EXPECT_EQ(ReadWholeFile(path), "old");
  WriteWholeFile(path, "new");
  EXPECT_EQ(ReadWholeFile(path), "new");
  EXPECT_THROW(ReadWholeFile(folder.Path()), std::runtime_error);
  EXPECT_THAT(warnings, IsEmpty());
}

}  // namespace
}  // namespace qd::store
