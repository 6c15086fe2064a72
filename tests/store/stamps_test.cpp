#include <regex>

#include "store/store_fixture.h"

namespace qd::store {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Stamps : public StoreTest {
 public:
  /// A mistake at 0:05 that is undone, and a helped digit at 0:12.
  void Play(Store& store, sudoku::Game& game) {
    store.Games().Begin(game, test::RecordOf());
    now += 5s;
    test::Enter(game, {0, 0}, 5);
    game.Undo();
    game.CountHint();
    now += 7s;
    test::Enter(game, {0, 0}, 1);
  }

  /// What the first release makes of a file.
  static std::string Unstamped(const std::string& file) {
    return std::regex_replace(file, std::regex(R"("at":.*?"cell")"), R"("cell")");
  }

  sudoku::Stamp FirstStamp(const std::string& name) {
    return Reloaded(name).history.Moves().at(0).GetStamp();
  }

  const sudoku::Stamp stamp{12s, true, {{5s, false, 0, {{{0, 0}, 5}}}}};
};

TEST_F(Stamps, AreSavedAndExportedInVersionOne) {
  Store store = Open();
  sudoku::Game game(stopped);
  Play(store, game);
  EXPECT_EQ(FirstStamp("home"), stamp);
  EXPECT_THAT(ExportOf(store), HasSubstr("\"version\": 1"));
  Import(Open("other"), ExportOf(store));
  EXPECT_EQ(FirstStamp("other"), stamp);
}

TEST_F(Stamps, AGameThatLostThemIsTheSameGameAndKeepsThemHere) {
  Store store = Open();
  sudoku::Game game(stopped);
  Play(store, game);
  Import(Open("other"), ExportOf(store));
  EXPECT_EQ(Import(Open("other"), Unstamped(ExportOf(store))).known, 1);
  test::PlayRight(game, 1);
  EXPECT_EQ(Import(Open("other"), Unstamped(ExportOf(store))).added, 1);
  EXPECT_EQ(Open("other").Games().Unfinished().size(), 1);
  EXPECT_EQ(FirstStamp("other"), stamp);
  EXPECT_EQ(Reloaded("other").history.Moves().at(1).GetStamp(), sudoku::Stamp());
}

TEST_F(Stamps, ABadOneIsRefusedByItsPlace) {
  Store store = Open();
  sudoku::Game game(stopped);
  Play(store, game);
  const std::string file =
      std::regex_replace(ExportOf(store), std::regex("\"r1c1\":5"), "\"r1c1\":10");
  EXPECT_THAT([&] { Import(Open("other"), file); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("moves[0][0].undone[0]")));
}

}  // namespace
}  // namespace qd::store
