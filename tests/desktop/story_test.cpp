// One story, told in each front end's own keys, must leave the same games in the store.

#include "cli/play/console.h"
#include "desktop/desk.h"
#include "store/store.h"
#include "terminal/driver.h"

namespace qd::desktop {
namespace {

/// All that a data folder holds, but for keys and times.
struct Kept {
  explicit Kept(const std::string& folder) {
    store::Store store(folder, {});
    players = store.GetPlayers().All();
    for (const store::Save& save : store.Games().Unfinished({.player = "Ann"})) {
      if (save.kind == store::GameKind::Sudoku) {
        sudoku::GameRecord& record = sudokus.emplace_back(store.Games().LoadSudoku(save.id));
        record.tally.elapsed = {};
        std::vector<sudoku::Command> untimed;
        for (const auto& move : record.history.Moves()) untimed.emplace_back(move.Changes());
        record.history = {std::move(untimed), record.history.Done()};
        for (sudoku::Bookmark& bookmark : record.bookmarks) bookmark.name.clear();
      } else {
        fours.push_back(store.Games().LoadConnectFour(save.id));
      }
    }
  }

  std::vector<std::string> players;
  std::vector<sudoku::GameRecord> sudokus;
  std::vector<connect4::GameRecord> fours;

  bool operator==(const Kept&) const = default;
};

class StoryLines : public cli::Dialogue {
 public:
  std::optional<std::string> Listen(const std::function<void()>& /*idle*/) override {
    if (next_ == lines_.size()) return std::nullopt;
    return lines_[next_++];
  }
  void Say(std::string_view /*text*/) override {}
  void Warn(std::string_view text) override { ADD_FAILURE() << text; }

 private:
  std::vector<std::string> lines_ = {"player Ann", std::string("paste ") + test::easyPuzzle,
                                     "r1c1 5",     "undo-error",
                                     "r1c1 1",     "fill",
                                     "bookmark",   "open row 1",
                                     "hint",       "home",
                                     "setup",      "play",
                                     "4",          "3",
                                     "undo"};
  std::size_t next_ = 0;
};

Kept ToldLineByLine() {
  const test::TempFolder folder;
  host::NativeHost host(folder.Path());
  app::App app(host.Get(), {.name = "plain", .seed = 1});
  StoryLines lines;
  cli::Console(app, lines).Run();
  return Kept(folder.Path());
}

Kept ToldInTheTerminal() {
  const test::TempFolder folder;
  terminal::Driver driver({}, {}, folder.Path());
  const std::string paste = std::string("\x1b[200~") + test::easyPuzzle + "\x1b[201~";
  for (const char* keys :
       {"pnAnn\r", paste.c_str(), "5U1ab", "v\r", "i", "q", "fs", "4", "3", "u"}) {
    driver.Type(keys);
    driver.Wait();
  }
  return Kept(folder.Path());
}

class Story : public Desk {
 protected:
  Kept ToldOnTheDesktop() {
    Key(Qt::Key_U);
    Press("New player…");
    Type("Ann");
    Key(Qt::Key_Return);
    Paste(test::easyPuzzle);
    Key(Qt::Key_5);
    Key(Qt::Key_E, Qt::ControlModifier);
    for (const int key : {Qt::Key_1, Qt::Key_F, Qt::Key_M, Qt::Key_O, Qt::Key_Return, Qt::Key_H})
      Key(key);
    WaitUntil([this] { return Game().hint && Game().hint->more; });
    Key(Qt::Key_Home, Qt::AltModifier);
    Key(Qt::Key_F);
    Press("Play");
    for (const int key : {Qt::Key_4, Qt::Key_3}) {
      Key(key);
      WaitUntil([this] { return window_->Link().Shown<app::ConnectFourPage>().choosing; });
    }
    Key(Qt::Key_U);
    return Kept(folder_.Path());
  }
};

TEST_F(Story, LeavesTheSameStoreInEveryFrontEnd) {
  const Kept plain = ToldLineByLine();
  ASSERT_EQ(plain.sudokus.size(), 1);
  EXPECT_EQ(plain.sudokus[0].tally, (sudoku::Tally{.hints = 1, .mistakes = 1}));
  EXPECT_EQ(plain.sudokus[0].bookmarks.size(), 1);
  EXPECT_EQ(plain.sudokus[0].views.size(), 1);
  ASSERT_EQ(plain.fours.size(), 1);
  EXPECT_EQ(plain.fours[0].history.Moves().size(), 4);
  EXPECT_EQ(plain.fours[0].history.Done(), 2);

  EXPECT_TRUE(ToldInTheTerminal() == plain);
  EXPECT_TRUE(ToldOnTheDesktop() == plain);
}

}  // namespace
}  // namespace qd::desktop
