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
  void Answer() {
    while (controller.Wanted()) {
      const auto hear = [this](const EngineNews& news) { controller.Hear(news); };
      controller.Take(AskEngine(engine, EngineRequest(*controller.Wanted()), hear));
    }
  }

  Game game;
  Engine engine{{.memoryMib = 4}};
  Controller controller{game};
};

TEST_F(ConnectFourController, AnswersForTheComputer) {
  Begin("1212", false);
  game.Play(0);
  EXPECT_EQ(controller.Wanted().value().kind, EngineRequest::Kind::Move);
  Answer();
  EXPECT_EQ(FormatMoves(game.GetBoard()), "121211");
}

TEST_F(ConnectFourController, UndoCancelsTheComputersMove) {
  Begin("12", false);
  game.Play(0);
  const int request = controller.RequestNumber();
  game.Undo();
  EXPECT_NE(controller.RequestNumber(), request);
  EXPECT_FALSE(controller.Wanted());
  EXPECT_EQ(FormatMoves(game.GetBoard()), "12");
}

TEST_F(ConnectFourController, AFullBoardIsADrawAndStartsNoSearch) {
  Begin("1212212134344343", false);
  EXPECT_EQ(game.StatusText(), "Draw. The board is full.");
  controller.ShowVerdicts(true);
  controller.RequestHint();
  EXPECT_FALSE(controller.Wanted());
}

TEST_F(ConnectFourController, AHintLastsUntilTheNextMoveAndCountsOnce) {
  Begin("12121");
  controller.RequestHint();
  controller.RequestHint();
  Answer();
  EXPECT_EQ(controller.GetHint().value().column, 0);
  EXPECT_EQ(game.Record().hints, 1);
  game.Play(0);
  EXPECT_FALSE(controller.GetHint());
}

TEST_F(ConnectFourController, AHintsColumnIsShownBeforeItsReason) {
  Begin("12121");
  controller.RequestHint();
  const auto hear = [this](const EngineNews& news) { controller.Hear(news); };
  EngineAnswer answer = AskEngine(engine, EngineRequest(*controller.Wanted()), hear);
  EXPECT_EQ(controller.AdvisedSlot(), (Slot{0, 3}));
  EXPECT_EQ(controller.ShownMarks(), Marks());
  controller.Take(std::move(answer));
  EXPECT_EQ(controller.ShownMarks().threats.size(), 1);
}

TEST_F(ConnectFourController, ThreatsCountAsHelpOnceInEachPosition) {
  Begin("12121");
  for (const bool shown : {true, false, true}) controller.ShowThreats(shown);
  EXPECT_EQ(controller.ShownMarks().threats.at(0), (Threat{Token::First, {0, 3}}));
  EXPECT_EQ(game.Record().hints, 1);
  game.Play(0);
  EXPECT_EQ(game.Record().hints, 2);
}

TEST_F(ConnectFourController, VerdictsFollowTheBoardWhileTheyAreOn) {
  Begin("1111");
  controller.ShowVerdicts(true);
  Answer();
  const auto known = [&] {
    return std::ranges::count_if(controller.Verdicts(),
                                 [](auto& each) { return each.has_value(); });
  };
  EXPECT_EQ(known(), 3);
  game.Play(1);
  Answer();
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
  CancelSource enough;
  const auto hear = [&](const EngineNews& news) {
    controller.Hear(news);
    if (std::ranges::none_of(controller.Verdicts(), blank)) enough.Cancel();
  };
  EXPECT_THROW(AskEngine(engine, *controller.Wanted(), hear, CancelToken(enough)), Cancelled);
  EXPECT_FALSE(controller.Verdicts()[0].value().exact);
}

TEST_F(ConnectFourController, StepsThroughAReviewAndLeavesTheGameAlone) {
  Begin("1212121");
  controller.StartReview();
  Answer();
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
