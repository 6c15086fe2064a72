#include "common/random.h"
#include "store/store_fixture.h"
#include "support/paths.h"

namespace qd::store {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::ThrowsMessage;

class ExchangeTest : public StoreTest {
 public:
  ExchangeTest() {
    store.GetPlayers().Choose("<b>x</b> \x1b[2J 数独");
    store.Games().Begin(game, RecordOf());
    PlayRight(game, 3);
    game.AddBookmark("Robert'); --");
    store.Games().Begin(match, {});
    PlayAll(match, "4453");
  }

  Store store = Open();
  Store other = Open("other");
  sudoku::Game game{stopped};
  connect4::Game match;
};

TEST_F(ExchangeTest, CarriesEverythingAndASecondImportAddsNothing) {
  const std::string file = ExportOf(store);
  EXPECT_TRUE(Exchange::IsExport(file));
  EXPECT_EQ(Import(other, file).added, 2);
  EXPECT_EQ(Import(other, file).known, 2);
  EXPECT_EQ(Import(store, file).added, 0);
  EXPECT_EQ(ExportOf(other), file);
  EXPECT_EQ(Reloaded("other"), game.Record());
}

TEST_F(ExchangeTest, AnOlderCopyNeverReplacesALaterOne) {
  const std::string older = store.GetExchange().ExportOne(game);
  Import(other, older);
  PlayRight(game, 2);
  EXPECT_EQ(Import(store, older).added, 0);
  EXPECT_EQ(Import(other, store.GetExchange().ExportOne(game)).added, 1);
  EXPECT_EQ(other.Games().Unfinished().size(), 1);
  EXPECT_EQ(Reloaded("other"), game.Record());
  EXPECT_EQ(Reloaded(), game.Record());
}

TEST_F(ExchangeTest, AFileOpenedForPlayComesUpAsItWasSaved) {
  const std::string file = store.GetExchange().ExportOne(game);
  const sudoku::GameRecord saved = game.Record();
  EXPECT_EQ(Import(store, file, Purpose::Play).saves.at(0).id, game.Id());
  PlayRight(game, 2);
  const std::string id = Import(store, file, Purpose::Play).saves.at(0).id;
  EXPECT_EQ(Import(store, file, Purpose::Play).saves.at(0).id, id);
  sudoku::Game copy(stopped);
  store.Games().Resume(copy, id);
  EXPECT_EQ(copy.Record(), saved);
  store.Games().Resume(copy, game.Id());
  EXPECT_EQ(copy.Record(), game.Record());
}

TEST_F(ExchangeTest, AWinIsNotCountedAgainFromAFile) {
  store.Games().Begin(match, {});
  PlayAll(match, "121212");
  const std::string file = store.GetExchange().ExportOne(match);
  for (int run = 0; run < 2; ++run) {
    PlayAll(match, "1");
    store.Games().Resume(match, Import(store, file, Purpose::Play).saves.at(0).id);
    EXPECT_EQ(match.GetBoard().DiscCount(), 6);
  }
  EXPECT_EQ(store.GetScores().Of({}).connect4.games, 1);
}

TEST_F(ExchangeTest, ASeedMayBeLeftOut) {
  std::string file = store.GetExchange().ExportOne(match);
  const std::size_t seed = file.find("\"seed\"");
  file.erase(seed, file.find(',', seed) + 1 - seed);
  EXPECT_EQ(Import(other, file).added, 1);
}

TEST_F(ExchangeTest, AnOlderCopyWithMoreMovesReplacesNothing) {
  const std::string older = store.GetExchange().ExportOne(game);
  game.Undo();
  game.Undo();
  game.Cheat();
  game.Undo();
  PlayRight(game, 1);
  EXPECT_EQ(Import(store, older).added, 1);
  sudoku::Game again(stopped);
  store.Games().Resume(again, game.Id());
  EXPECT_EQ(again.Record(), game.Record());
}

TEST_F(ExchangeTest, CopiesThatWentDifferentWaysAreBothKept) {
  connect4::Game elsewhere;
  other.Games().Resume(elsewhere,
                       Import(other, store.GetExchange().ExportOne(match)).saves.at(0).id);
  elsewhere.Play(0);
  match.Play(6);
  EXPECT_EQ(Import(other, store.GetExchange().ExportOne(match)).added, 1);
  EXPECT_EQ(Import(other, store.GetExchange().ExportOne(match)).added, 0);
  EXPECT_EQ(other.Games().Unfinished().size(), 2);
}

TEST_F(ExchangeTest, TheFileOfADeletedGameBringsItBack) {
  const std::string file = store.GetExchange().ExportOne(game);
  store.Games().Delete(game.Id());
  EXPECT_EQ(Import(store, file).saves.size(), 1);
  EXPECT_EQ(Reloaded(), game.Record());
}

TEST_F(ExchangeTest, ReadsAFileAsWindowsSavesIt) {
  store.GetPlayers().Rename(store.GetPlayers().Current(), "Ann");
  PlayRight(game, 1);
  match.Play(0);
  std::string marked = "\xef\xbb\xbf";
  std::string wide = "\xff\xfe";
  for (const char letter : ExportOf(store)) {
    marked += letter == '\n' ? "\r\n" : std::string(1, letter);
    wide += {letter, '\0'};
  }
  EXPECT_EQ(Import(other, marked).added, 2);
  EXPECT_EQ(Import(other, wide).known, 2);
}

TEST_F(ExchangeTest, NamesThePlaceOfAFaultAndImportsNothing) {
  const auto expect = [&](const std::string& from, const std::string& to, const char* message) {
    std::string file = ExportOf(store);
    file.replace(file.find(from), from.size(), to);
    EXPECT_THAT([&] { Import(other, file); },
                ThrowsMessage<std::runtime_error>(HasSubstr(message)));
  };
  expect("[4,4,5,3]", "[4,4,8,3]", "games[1].moves[2]: expected a whole number from 1 to 7");
  expect("[4,4,5,3]", "[1,1,1,1,1,1,1]", "games[1].moves[6]: column 1 is full");
  expect("\"easy\"", "\"simple\"", "games[0].state.level: expected a level");
  expect("\"done\":3", "\"done\":4", "games[0].state.done");
  expect("\"before\":{}", R"("before":{"value":1})", "games[0].moves[0][0]: it does not follow");
  expect("\"solved\":false", "\"solved\":true", "games[0].state.solved");
  expect("\"version\": 1", "\"version\": 1000", "newer version");
  expect("\"games\": [", "\"games\": [,", "line 5");
  expect("[4,4,5,3]", std::string(40, '[') + std::string(40, ']'), "nested");
  expect("quadrille", "chess", "not a file that Quadrille exported");
  EXPECT_TRUE(other.Games().Unfinished().empty());
}

TEST_F(ExchangeTest, SaysThatAFileIsCutShortWhereverItEnds) {
  const auto expect = [&](const std::string& file, const char* message) {
    EXPECT_THAT([&] { Import(other, file); }, ThrowsMessage<std::runtime_error>(HasSubstr(message)))
        << file;
  };
  const std::string file = ExportOf(store);
  const std::size_t end = file.rfind('}');
  for (std::size_t size = 1; size < end; size += 3) expect(file.substr(0, size), "cut short");
  expect(file.substr(0, end), "cut short after 2 games");
  expect(file.substr(0, end / 2) + std::string(4096, '\0'), "cut short");
  expect(file + "]", "damaged");
  expect("", "empty");
  EXPECT_TRUE(other.Games().Unfinished().empty());
}

TEST_F(ExchangeTest, AMangledFileIsRefusedOrGivesGamesThatOpen) {
  const std::string file = ExportOf(store);
  Random random(4);
  int refused = 0;
  for (int round = 0; round < 300; ++round) {
    std::string mangled = file;
    mangled[random.Below(static_cast<int>(file.size()))] = "019-\"[]{}a."[random.Below(11)];
    Imported imported;
    try {
      imported = Import(other, mangled);
    } catch (const std::runtime_error&) {
      ++refused;
    }
    for (const Save& save : imported.saves) EXPECT_NE(save.facts.index(), 0);
  }
  EXPECT_GT(refused, 100);
}

TEST_F(ExchangeTest, AnOldFileBringsADeletedGameBackAsFarOnAsItWas) {
  const std::string file = store.GetExchange().ExportOne(game);
  PlayWrong(game);
  game.Cheat();
  store.Games().Delete(game.Id());
  EXPECT_EQ(Import(store, file).saves.size(), 1);
  EXPECT_EQ(Reloaded(), game.Record());
}

TEST_F(ExchangeTest, RefusesMoreViewsThanAGameKeeps) {
  game.SetViews({sudoku::Game::mostKeptViews + 1, sudoku::Region::Parse("row 1")});
  std::string file = store.GetExchange().ExportOne(game);
  EXPECT_EQ(Import(other, file).added, 1);
  file.insert(file.find("\"row 1\""), "\"row 2\",");
  EXPECT_THAT([&] { Import(other, file); },
              ThrowsMessage<std::runtime_error>(HasSubstr("a view too many")));
}

TEST_F(ExchangeTest, TheMembersOfAFileMayComeInAnyOrder) {
  std::string file = ManyGames(1000);
  const std::string heading = R"("format": "quadrille", "version": 1)";
  file.erase(1, heading.size() + 1);
  file.insert(file.size() - 1, "," + heading);
  EXPECT_EQ(Import(other, file).added, 1000);
}

TEST_F(ExchangeTest, AFaultInTheLastGameKeepsOutAllBeforeIt) {
  std::string file = ManyGames(1500);
  file.replace(file.rfind("[4]"), 3, "[9]");
  EXPECT_THAT([&] { Import(other, file); },
              ThrowsMessage<std::runtime_error>(HasSubstr("games[1499].moves[0]")));
  EXPECT_TRUE(other.Games().Unfinished().empty());
}

TEST_F(ExchangeTest, TheSizeLimitIsOnOneGame) {
  std::string file = ManyGames(2);
  file.insert(file.rfind("{\"id"), 9 << 20, ' ').insert(file.find("{\"id"), 9 << 20, ' ');
  EXPECT_EQ(Import(other, file).added, 2);
  EXPECT_THAT([&] { Import(other, ManyGames(1, 17 << 20)); },
              ThrowsMessage<std::runtime_error>(HasSubstr("games[0]: one game may take 16 MiB")));
}

TEST_F(ExchangeTest, OnlyAGameThatTheFirstReleaseCannotReadMakesVersionTwo) {
  EXPECT_THAT(ExportOf(store), HasSubstr("\"version\": 1"));
  store.Games().Begin(match, {{.level = connect4::Level::Child}});
  PlayAll(match, "4");
  EXPECT_THAT(ExportOf(store), HasSubstr("\"version\": 2"));
  EXPECT_THAT(store.GetExchange().ExportOne(game), HasSubstr("\"version\": 1"));
  EXPECT_EQ(Import(other, ExportOf(store)).added, 3);
  EXPECT_EQ(other.Games().LoadConnectFour(match.Id()), match.Record());
}

TEST_F(ExchangeTest, ProgressRisesAndACancelledImportCanBeFinished) {
  const std::string file = ManyGames(2000);
  std::istringstream input(file);
  CancelSource cancel;
  std::vector<std::int64_t> steps;
  const auto progress = [&](std::int64_t done, std::int64_t total) {
    steps.push_back(done);
    if (steps.size() > 2000 && done < total) cancel.Cancel();
  };
  EXPECT_THROW(other.GetExchange().Import(input, Purpose::Merge, std::ssize(file), progress,
                                          CancelToken(cancel)),
               Cancelled);
  EXPECT_TRUE(std::ranges::is_sorted(steps));
  const Imported rest = Import(other, file);
  EXPECT_GT(rest.known, 0);
  EXPECT_EQ(rest.added + rest.known, 2000);
}

TEST_F(ExchangeTest, PlayGoesOnInTheMiddleOfAnImportAndOfAnExport) {
  int moves = 0;
  const auto play = [&](std::int64_t done, std::int64_t /*total*/) {
    if (done % 100 == 0) moves += game.Undo() || game.Redo() ? 1 : 0;
  };
  std::istringstream input(ManyGames(1000));
  std::ostringstream output;
  Store background = Open();
  background.GetExchange().Import(input, Purpose::Merge, 0, play);
  background.GetExchange().Export(output, play);
  EXPECT_GT(moves, 4);
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(Import(other, output.str()).added, 1002);
}

}  // namespace
}  // namespace qd::store
