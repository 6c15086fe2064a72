#include <gtest/gtest.h>

#include <list>

#include "common/random.h"
#include "sudoku/game/controller.h"
#include "support/sudoku_moves.h"

namespace qd::sudoku {
namespace {

using namespace test;

struct CountingView : Observer {
  CountingView(Game& game, std::string_view name)
      : region(Region::Parse(name)), subscription(game.Subscribe(region, *this)) {}

  void OnCellsChanged(SpotSet cells) override {
    ++notifications;
    changed = cells;
    if (react) react();
  }

  Region region;
  Subscription subscription;
  int notifications = 0;
  SpotSet changed;
  std::function<void()> react;
};

class Observers : public testing::Test {
 public:
  Observers() { game.Start(RecordOf(std::string(81, '.'))); }

  Game game;
};

TEST_F(Observers, OnlyViewsThatHoldTheCellAreTold) {
  const CountingView row(game, "row 1");
  const CountingView box(game, "box 1");
  const CountingView otherRow(game, "row 2");
  const CountingView digit(game, "digit 4");
  Enter(game, {0, 0}, 4);
  EXPECT_EQ(row.notifications, 1);
  EXPECT_EQ(row.changed, SpotSet{Spot::Numbered(0, 9)});
  EXPECT_EQ(box.notifications, 1);
  EXPECT_EQ(otherRow.notifications, 0);
  EXPECT_EQ(digit.changed.Size(), 21);
}

TEST_F(Observers, AClashReachesAViewFromOutside) {
  Enter(game, {0, 0}, 4);
  const CountingView row(game, "row 1");
  Enter(game, {8, 0}, 4);
  EXPECT_EQ(row.notifications, 1);
  EXPECT_TRUE(game.Look({0, 0}).clash);
  Enter(game, {7, 0}, 4);
  EXPECT_EQ(row.notifications, 1);
}

TEST_F(Observers, ADigitViewIgnoresOtherDigitsWhereItsOwnCannotGo) {
  Enter(game, {0, 0}, 7);
  const CountingView digit(game, "digit 7");
  Enter(game, {0, 5}, 2);
  game.Execute(edits::ToggleNote(game.GetBoard(), {{5, 5}}, NoteKind::Corner, 3));
  EXPECT_EQ(digit.notifications, 0);
  Enter(game, {5, 5}, 2);
  EXPECT_EQ(digit.changed, SpotSet({{5, 5}}));
}

TEST_F(Observers, UndoingElevenMovesIsOneNotification) {
  game.Start(RecordOf());
  PlayWrong(game);
  PlayRight(game, 10);
  const CountingView board(game, "r1c1-r9c9");
  game.UndoSinceError();
  EXPECT_EQ(board.notifications, 1);
  EXPECT_GE(board.changed.Size(), 11);
}

TEST_F(Observers, AViewMayCloseItselfAndAnotherWhileItIsTold) {
  CountingView first(game, "row 1");
  auto second = std::make_unique<CountingView>(game, "row 1");
  const CountingView third(game, "row 1");
  first.react = [&] {
    first.subscription.End();
    second.reset();
  };
  Enter(game, {0, 0}, 1);
  Enter(game, {0, 1}, 2);
  EXPECT_EQ(first.notifications, 1);
  EXPECT_EQ(third.notifications, 2);
}

TEST_F(Observers, AMoveMadeByAViewIsToldAfterwards) {
  CountingView first(game, "row 1");
  const CountingView second(game, "row 1");
  first.react = [&] { Enter(game, {0, 1}, 2); };
  Enter(game, {0, 0}, 1);
  EXPECT_EQ(second.notifications, 2);
  EXPECT_EQ(second.changed, SpotSet{Spot::Numbered(1, 9)});
}

void ActAtRandom(Controller& controller, Random& random) {
  const int digit = 1 + random.Below(9);
  const std::array<std::function<void()>, 8> actions = {
      [&] {
        controller.Click(Spot::Numbered(random.Below(81), 9), static_cast<Pick>(random.Below(3)));
      },
      [&] { controller.TypeDigit(digit, static_cast<InputMode>(random.Below(5))); },
      [&] { controller.Enter(Spot::Numbered(random.Below(81), 9), digit); },
      [&] { controller.Erase(); },
      [&] { controller.Undo(); },
      [&] { controller.UndoSinceError(); },
      [&] { controller.FillCandidates(); },
      [&] { controller.ToggleHighlight(digit); }};
  actions[random.Below(actions.size())]();
}

TEST_F(Observers, AViewIsToldOnceExactlyWhenItsLookChanges) {
  game.Start(RecordOf());
  Controller controller(game);
  std::list<CountingView> views;
  for (const char* name : {"row 3", "column 2", "box 5", "band 1", "stack 3", "digit 7", "r4c4"}) {
    views.emplace_back(game, name);
  }
  const auto looksOf = [&](const CountingView& view) {
    std::vector<CellLook> looks;
    for (const Spot cell : view.region.Cells()) looks.push_back(game.Look(cell, view.region));
    return looks;
  };
  Random random(9);
  for (int step = 0; step < 600; ++step) {
    std::vector<std::vector<CellLook>> before;
    for (const CountingView& view : views) before.push_back(looksOf(view));
    ActAtRandom(controller, random);
    auto earlier = before.begin();
    for (CountingView& view : views) {
      ASSERT_EQ(std::exchange(view.notifications, 0), looksOf(view) == *earlier++ ? 0 : 1);
    }
  }
}

}  // namespace
}  // namespace qd::sudoku
