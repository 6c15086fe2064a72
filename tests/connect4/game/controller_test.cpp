#include "connect4/game/controller.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "connect4/board/notation.h"

namespace qd::connect4 {
namespace {

constexpr Shape small{4, 4};

class ConnectFourController : public testing::Test {
 public:
  void Begin(std::string_view moves, bool twoPlayers = true) {
    game.Start(GameFrom(ParseMoves(moves, small), {.twoPlayers = twoPlayers}));
  }
  void Wake() {
    ++wakes;
    wakes.notify_one();
  }

  Game game;
  std::atomic<int> wakes = 0;
  Controller controller{game, [this] { Wake(); }, {.memoryMib = 4}};
};

TEST_F(ConnectFourController, AnswersForTheComputer) {
  Begin("1212", false);
  game.Play(0);
  EXPECT_EQ(controller.Working(), Controller::Work::Move);
  controller.Wait();
  EXPECT_EQ(FormatMoves(game.GetBoard()), "121211");
  EXPECT_EQ(wakes, 1);
  EXPECT_FALSE(controller.Poll());
}

TEST_F(ConnectFourController, UndoCancelsTheComputersMove) {
  Begin("12", false);
  game.Play(0);
  game.Undo();
  controller.Wait();
  EXPECT_EQ(FormatMoves(game.GetBoard()), "12");
}

TEST_F(ConnectFourController, AFullBoardIsADrawAndStartsNoSearch) {
  Begin("1212212134344343", false);
  EXPECT_EQ(game.StatusText(), "Draw. The board is full.");
  controller.ShowVerdicts(true);
  controller.RequestHint();
  EXPECT_EQ(controller.Working(), Controller::Work::None);
}

TEST_F(ConnectFourController, AHintLastsUntilTheNextMoveAndCountsOnce) {
  Begin("12121");
  controller.RequestHint();
  controller.RequestHint();
  controller.Wait();
  EXPECT_EQ(controller.GetHint().value().column, 0);
  EXPECT_EQ(game.Record().hints, 1);
  game.Play(0);
  EXPECT_FALSE(controller.GetHint());
}

TEST_F(ConnectFourController, VerdictsFollowTheBoardWhileTheyAreOn) {
  Begin("1111");
  controller.ShowVerdicts(true);
  controller.Wait();
  const auto known = [&] {
    return std::ranges::count_if(controller.Verdicts(),
                                 [](auto& each) { return each.has_value(); });
  };
  EXPECT_EQ(known(), 3);
  game.Play(1);
  controller.Wait();
  EXPECT_EQ(controller.Verdicts()[1].value().mover, Token::Second);
  controller.ShowVerdicts(false);
  EXPECT_EQ(known(), 0);
  controller.ShowVerdicts(true);
  EXPECT_EQ(known(), 3);
}

TEST_F(ConnectFourController, EstimatesAreShownWhileTheProofsGoOn) {
  game.Start(GameFrom(Board({10, 7}), {.twoPlayers = true}));
  controller.ShowVerdicts(true);
  const auto blank = [](const auto& verdict) { return !verdict.has_value(); };
  while (std::ranges::any_of(controller.Verdicts(), blank)) {
    wakes.wait(0);
    wakes = 0;
    controller.Poll();
  }
  EXPECT_FALSE(controller.Verdicts()[0].value().exact);
  EXPECT_EQ(controller.Working(), Controller::Work::Verdicts);
}

TEST_F(ConnectFourController, StepsThroughAReviewAndLeavesTheGameAlone) {
  Begin("1212121");
  controller.StartReview();
  controller.Wait();
  EXPECT_EQ(controller.GetReview().value().moves.size(), 7);
  EXPECT_EQ(controller.ReviewedMoves(), 7);
  controller.StepTo(3);
  EXPECT_EQ(FormatMoves(controller.ShownBoard()), "121");
  controller.StepTo(-1);
  EXPECT_EQ(controller.ShownBoard().DiscCount(), 0);
  controller.EndReview();
  EXPECT_EQ(FormatMoves(controller.ShownBoard()), "1212121");
}

}  // namespace
}  // namespace qd::connect4
