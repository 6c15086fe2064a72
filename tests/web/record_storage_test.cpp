#include "web/host/record_storage.h"

#include <gmock/gmock.h>

#include "common/random.h"
#include "store/disk/database.h"
#include "support/files.h"
#include "web/host/game_row.h"

namespace qd::web {
namespace {

using store::Transaction;

/// Makes one change that the store might make, the same for a seed.
void ChangeAtRandom(Transaction& tables, std::uint64_t seed) {
  Random random(seed);
  const std::string id = std::to_string(random.Below(12));
  const std::array states = {store::status::open, store::status::finished, store::status::deleted};
  const auto kind = static_cast<store::GameKind>(id.back() % 2);
  tables.Put({id, kind, std::string(states.at(random.Below(3))), "é\n\"", id < "5" ? "Ann" : "Bo",
              id.substr(0, 1), random.Below(9) == 0, std::stoi(id), random.Below(4), 0, 0, "{}"});
  const store::StoredGame game = tables.Game(id).value();
  const int kept = random.Below(static_cast<int>(tables.Moves(id).size()) + 1);
  tables.PutMoves(id, kept, store::StoredMoves(32 * random.Below(5), std::to_string(seed)));
  tables.SetElapsed(id, random.Below(100));
  if (random.Below(3) == 0) tables.SetName(id, std::to_string(seed));
  tables.ReplaceEntries(id, {{"times", game.player, id, random.Below(5), game.played, game.revision,
                              random.Below(9)}});
  random.Below(3) == 0 ? tables.DropSetting(id) : tables.PutSetting(id, std::to_string(seed));
}

/// The answer to every kind of question.
std::string AllAnswers(Transaction& tables) {
  using testing::PrintToString;
  std::string all = PrintToString(tables.AllSettings()) + PrintToString(tables.PlayerNames());
  const auto add = [&](const store::StoredGame& game) {
    all += EncodeRow({game, tables.EntriesOf(game.id)});
    for (const std::string& move : tables.Moves(game.id)) all += move + ' ';
    return true;
  };
  tables.VisitAll(add);
  tables.VisitLatest(store::status::open, store::GameKind::Sudoku, "Ann", add);
  tables.VisitLatest(store::status::finished, {}, {}, add);
  tables.VisitPuzzle("1", "Ann", add);
  for (const store::ScoreList& list : {store::ScoreList{"times"}, {"times", "Bo"}}) {
    all +=
        EncodeRow({{}, tables.Entries(list, 1, 3)}) + EncodeRow({{}, tables.LastEntries(list, 2)});
    all += PrintToString(
        std::tuple(tables.Count(list), tables.Values(list, 1, 3), tables.Details(list)));
  }
  return all;
}

TEST(RecordStorage, AnswersAsTheDatabaseDoesAndSoDoesWhatItHasHandedOut) {
  const test::TempFolder folder;
  store::Database database(folder.Path("data"), [](const store::Trouble&) { FAIL(); });
  RecordStorage memory({});
  RecordStorage copy({});
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const auto change = [seed](Transaction& tables) {
      ChangeAtRandom(tables, seed);
      if (seed == 59) tables.RenamePlayer("Ann", "Cy");
    };
    database.Write(change);
    memory.Write(change);
    copy.Adopt(memory.TakeChanges());
    ASSERT_EQ(memory.Ask(AllAnswers), database.Ask(AllAnswers)) << seed;
    ASSERT_EQ(copy.All(), memory.All());
  }
  EXPECT_EQ(RecordStorage(copy.All()).Ask(AllAnswers), memory.Ask(AllAnswers));
}

TEST(RecordStorage, AWriteThatFailsChangesNothing) {
  RecordStorage memory({});
  memory.Write([](Transaction& tables) { ChangeAtRandom(tables, 1); });
  memory.TakeChanges();
  const std::string before = memory.Ask(AllAnswers);
  const auto fail = [](Transaction& tables) {
    for (const std::uint64_t seed : {1, 2, 3}) ChangeAtRandom(tables, seed);
    throw std::runtime_error("no");
  };
  EXPECT_THROW(memory.Write(fail), std::runtime_error);
  EXPECT_EQ(memory.Ask(AllAnswers), before);
  EXPECT_TRUE(memory.TakeChanges().empty());
}

TEST(RecordStorage, KeepsADamagedGameAndSaysThatItIsNotWhole) {
  RecordStorage memory(Records{{"game/1", "{\"kind\": 3"}});
  EXPECT_FALSE(memory.Whole());
  EXPECT_FALSE(memory.Ask([](Transaction& tables) { return tables.Game("1"); }));
  EXPECT_TRUE(memory.All().contains("game/1"));
}

TEST(RecordStorage, ReadsAGameAsItWasFirstStored) {
  const std::string text =
      R"({"kind":"connect4","status":"open","name":"","player":"Ann","puzzle":"","repeated":false,)"
      R"("started":1,"played":2,"elapsed":3,"revision":4,"state":"{}","scores":[{"list":"l",)"
      R"("player":"Ann","value":5,"played":2,"revision":4,"detail":6,"hints":7,"mistakes":8}]})";
  const RecordTables::Row row = DecodeRow("9", text).value();
  EXPECT_EQ(row.entries.at(0), (store::ScoreEntry{"l", "Ann", "9", 5, 2, 4, 6, 7, 8}));
  EXPECT_EQ(EncodeRow(row), text);
}

}  // namespace
}  // namespace qd::web
