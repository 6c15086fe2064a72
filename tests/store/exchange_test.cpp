#include "common/random.h"
#include "store/store_fixture.h"
#include "support/paths.h"

namespace qd::store {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Exchange : public StoreTest {
 public:
  Exchange() {
    store.SetPlayerName("<b>x</b> \x1b[2J 数独");
    store.Begin(game, RecordOf());
    PlayRight(game, 3);
    game.AddBookmark("Robert'); --");
    store.Begin(match, {});
    PlayAll(match, "4453");
  }

  Store store = Open();
  Store other = Open("other");
  sudoku::Game game{stopped};
  connect4::Game match;
};

TEST_F(Exchange, CarriesEverythingAndASecondImportAddsNothing) {
  const std::string file = store.Export();
  EXPECT_TRUE(Store::IsExport(file));
  EXPECT_EQ(other.Import(file).added, 2);
  EXPECT_EQ(other.Import(file).known, 2);
  EXPECT_EQ(store.Import(file).added, 0);
  EXPECT_EQ(other.Export(), file);
  EXPECT_EQ(Reloaded("other"), game.Record());
}

TEST_F(Exchange, AnOlderCopyNeverReplacesALaterOne) {
  const std::string older = store.Export(game);
  other.Import(older);
  PlayRight(game, 2);
  EXPECT_EQ(store.Import(older).added, 0);
  EXPECT_EQ(other.Import(store.Export(game)).added, 1);
  EXPECT_EQ(other.Saves().size(), 1);
  EXPECT_EQ(Reloaded("other"), game.Record());
  EXPECT_EQ(Reloaded(), game.Record());
}

TEST_F(Exchange, AFileOpenedForPlayComesUpAsItWasSaved) {
  const std::string file = store.Export(game);
  const sudoku::GameRecord saved = game.Record();
  EXPECT_EQ(store.Import(file, Purpose::Play).saves.at(0).id, game.Id());
  PlayRight(game, 2);
  const std::string id = store.Import(file, Purpose::Play).saves.at(0).id;
  EXPECT_EQ(store.Import(file, Purpose::Play).saves.at(0).id, id);
  sudoku::Game copy(stopped);
  store.Resume(copy, id);
  EXPECT_EQ(copy.Record(), saved);
  store.Resume(copy, game.Id());
  EXPECT_EQ(copy.Record(), game.Record());
}

TEST_F(Exchange, AWinIsNotCountedAgainFromAFile) {
  store.Begin(match, {});
  PlayAll(match, "121212");
  const std::string file = store.Export(match);
  for (int run = 0; run < 2; ++run) {
    PlayAll(match, "1");
    store.Resume(match, store.Import(file, Purpose::Play).saves.at(0).id);
    EXPECT_EQ(match.GetBoard().DiscCount(), 6);
  }
  EXPECT_EQ(store.GetScores().connect4.games, 1);
}

TEST_F(Exchange, ASeedMayBeLeftOut) {
  std::string file = store.Export(match);
  const std::size_t seed = file.find("\"seed\"");
  file.erase(seed, file.find(',', seed) + 1 - seed);
  EXPECT_EQ(other.Import(file).added, 1);
}

TEST_F(Exchange, AnOlderCopyWithMoreMovesReplacesNothing) {
  const std::string older = store.Export(game);
  game.Undo();
  game.Undo();
  game.Cheat();
  game.Undo();
  PlayRight(game, 1);
  EXPECT_EQ(store.Import(older).added, 1);
  sudoku::Game again(stopped);
  store.Resume(again, game.Id());
  EXPECT_EQ(again.Record(), game.Record());
}

TEST_F(Exchange, CopiesThatWentDifferentWaysAreBothKept) {
  connect4::Game elsewhere;
  other.Resume(elsewhere, other.Import(store.Export(match)).saves.at(0).id);
  elsewhere.Play(0);
  match.Play(6);
  EXPECT_EQ(other.Import(store.Export(match)).added, 1);
  EXPECT_EQ(other.Import(store.Export(match)).added, 0);
  EXPECT_EQ(other.Saves().size(), 2);
}

TEST_F(Exchange, TheFileOfADeletedGameBringsItBack) {
  const std::string file = store.Export(game);
  store.Delete(game.Id());
  EXPECT_EQ(store.Import(file).saves.size(), 1);
  EXPECT_EQ(Reloaded(), game.Record());
}

TEST_F(Exchange, ReadsAFileAsWindowsSavesIt) {
  store.SetPlayerName("Ann");
  PlayRight(game, 1);
  match.Play(0);
  std::string marked = "\xef\xbb\xbf";
  std::string wide = "\xff\xfe";
  for (const char letter : store.Export()) {
    marked += letter == '\n' ? "\r\n" : std::string(1, letter);
    wide += {letter, '\0'};
  }
  EXPECT_EQ(other.Import(marked).added, 2);
  EXPECT_EQ(other.Import(wide).known, 2);
}

TEST_F(Exchange, NamesThePlaceOfAFaultAndImportsNothing) {
  const auto expect = [&](const std::string& from, const std::string& to, const char* message) {
    std::string file = store.Export();
    file.replace(file.find(from), from.size(), to);
    EXPECT_THAT([&] { other.Import(file); }, ThrowsMessage<std::runtime_error>(HasSubstr(message)));
  };
  expect("[4,4,5,3]", "[4,4,8,3]", "games[1].moves[2]: expected a whole number from 1 to 7");
  expect("[4,4,5,3]", "[1,1,1,1,1,1,1]", "games[1].moves[6]: column 1 is full");
  expect("\"easy\"", "\"simple\"", "games[0].state.level: expected a level");
  expect("\"done\":3", "\"done\":4", "games[0].state.done");
  expect("\"before\":{}", R"("before":{"value":1})", "games[0].moves[0][0]: it does not follow");
  expect("\"solved\":false", "\"solved\":true", "games[0].state.solved");
  expect("\"version\": 1", "\"version\": 2", "newer version");
  expect("\"games\": [", "\"games\": [,", "line 5");
  expect("[4,4,5,3]", std::string(40, '[') + std::string(40, ']'), "nested");
  expect("quadrille", "chess", "not a file that Quadrille exported");
  EXPECT_TRUE(other.Saves().empty());
}

TEST_F(Exchange, AMangledFileIsRefusedOrGivesGamesThatOpen) {
  const std::string file = store.Export();
  Random random(4);
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    std::string mangled = file;
    mangled[random.Below(static_cast<int>(file.size()))] = "019-\"[]{}a."[random.Below(11)];
    Imported imported;
    try {
      imported = other.Import(mangled);
    } catch (const std::runtime_error&) {
      ++refused;
    }
    for (const Save& save : imported.saves) EXPECT_NE(save.summary, "cannot be read");
  }
  EXPECT_GT(refused, 100);
}

TEST_F(Exchange, AnOldFileBringsADeletedGameBackAsFarOnAsItWas) {
  const std::string file = store.Export(game);
  PlayWrong(game);
  game.Cheat();
  store.Delete(game.Id());
  EXPECT_EQ(store.Import(file).saves.size(), 1);
  EXPECT_EQ(Reloaded(), game.Record());
}

TEST_F(Exchange, RefusesMoreViewsThanAGameKeeps) {
  game.SetViews({sudoku::Game::mostKeptViews + 1, sudoku::Region::Parse("row 1")});
  std::string file = store.Export(game);
  EXPECT_EQ(other.Import(file).added, 1);
  file.insert(file.find("\"row 1\""), "\"row 2\",");
  EXPECT_THAT([&] { other.Import(file); },
              ThrowsMessage<std::runtime_error>(HasSubstr("a view too many")));
}

}  // namespace
}  // namespace qd::store
