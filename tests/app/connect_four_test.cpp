#include "app/pages/rack_looks.h"
#include "app_fixture.h"
#include "connect4/board/notation.h"

namespace qd::app {
namespace {

using ConnectFourInApp = AppTest;

TEST_F(ConnectFourInApp, AVerdictHasWordsForAWideColumnAndANarrowOne) {
  Do("connect4.new");
  for (const char* field : {"opponent person", "columns 4", "rows 4"}) Do("dialog.set", field);
  Answer("play");
  Do("paste.text", "121212");
  Do("connect4.verdicts");
  const ColumnVerdict& verdict = Rack().verdicts.at(0).value();
  EXPECT_EQ(verdict.headline + ' ' + verdict.detail, "Win in 1");
  EXPECT_EQ(verdict.marks.back(), "W1");
}

TEST_F(ConnectFourInApp, TheFormRefusesABadBoardAndKeepsItsValues) {
  Do("connect4.new");
  for (const char* side : {"columns", "rows"}) Do(SetField(side, "4"));
  Do(SetField("line", "8"));
  Answer("play");
  EXPECT_NE(app->GetDialog()->error, "");
  Do(SetField("line", "3"));
  Do(SetField("level", "child"));
  Answer("play");
  EXPECT_EQ(app->GetPage().subtitle, "Child · 4x4 · 3 in a line");
  Do("connect4.digit", "2");
  EXPECT_EQ(Rack().board.DiscCount(), 2);
}

TEST_F(ConnectFourInApp, TheComputersMoveIsCancelledByUndoAndMadeAfterALookAround) {
  Do("connect4.start");
  Answer("red");
  app->Do({"connect4.drop", "4"});
  Do("connect4.undo");
  EXPECT_EQ(Rack().board.DiscCount(), 0);
  app->Do({"connect4.drop", "4"});
  Do("game.rules");
  Do("back");
  EXPECT_EQ(Rack().board.DiscCount(), 2);
}

TEST_F(ConnectFourInApp, EnterDropsWhereTheHintPoints) {
  PlayTwoPlayers("171727");
  for (int time = 0; time < 2; ++time) {
    Do("connect4.aim", "3");
    Do("connect4.hint");
    EXPECT_EQ(Rack().aim, 6);
  }
  Do("connect4.drop");
  EXPECT_EQ(Rack().board.Moves().back(), 6);
}

TEST_F(ConnectFourInApp, VerdictsNeitherStartInAReviewNorPassToTheNextGame) {
  PlayTwoPlayers("44");
  Do("review.start");
  Do("connect4.verdicts");
  Do("review.close");
  EXPECT_FALSE(Rack().verdictsShown);
  Do("connect4.verdicts");
  EXPECT_THAT(Rack().verdicts.at(3)->text, HasSubstr("Red wins"));
  Do("connect4.again");
  EXPECT_FALSE(Rack().verdictsShown);
  for (const char column : std::string("1212121")) Do("connect4.drop", {column});
  const store::Save won = GetStore().Games().Finished().at(0);
  EXPECT_FALSE(std::get<store::ConnectFourFacts>(won.facts).result->helped);
}

TEST_F(ConnectFourInApp, AReviewIsSteppedThroughAndPlayedOnFrom) {
  PlayTwoPlayers("1212121");
  Do("review.start");
  EXPECT_EQ(Rack().review->graph.size(), 8);
  Do("review.turningPoint");
  EXPECT_TRUE(Rack().review->moves.at(Rack().review->step - 1).bad);
  Do("review.step", "5");
  Do("review.playOn");
  EXPECT_FALSE(Rack().review);
  EXPECT_EQ(FormatMoves(Rack().board), "12121");
}

TEST_F(ConnectFourInApp, AHintSaysAndDrawsItsReasonUntilTheNextMove) {
  PlayTwoPlayers("4455");
  Do("connect4.hint");
  EXPECT_THAT(Rack().advice, HasSubstr("Red has a double threat, in columns"));
  EXPECT_THAT(Rack().marks.ghosts, ElementsAre(Rack().aim));
  EXPECT_THAT(DescribeSlot(RackLookOf(Rack(), 1), Rack().marks.threats.at(0).slot).remarks,
              testing::Contains("a threat of Red"));
  Do("connect4.drop");
  EXPECT_EQ(Rack().marks, connect4::Marks());
}

TEST_F(ConnectFourInApp, ThreatsCountAsHelpInTheirOwnGameOnly) {
  const auto helped = [&] {
    return std::get<store::ConnectFourFacts>(GetStore().Games().Finished().at(0).facts)
        .result->helped;
  };
  PlayTwoPlayers("121212");
  Do("connect4.threats");
  EXPECT_EQ(Rack().marks.threats.size(), 2);
  EXPECT_TRUE(Rack().marks.rows);
  Do("connect4.drop", "1");
  EXPECT_TRUE(helped());
  Do("connect4.again");
  EXPECT_FALSE(Rack().threatsShown);
  Do("connect4.drop", "1");
  EXPECT_EQ(Rack().marks, connect4::Marks());
}

TEST_F(ConnectFourInApp, TheBestMoveOfALostGameSaysThatNoneCouldSaveIt) {
  PlayTwoPlayers("4455376");
  Do("review.start");
  Do("review.step", "6");
  EXPECT_THAT(Rack().review->text, HasSubstr("No column could save the game."));
}

TEST_F(ConnectFourInApp, AReviewTellsTheStoryAndNamesAQuickLoss) {
  PlayTwoPlayers("43443354572261");
  Do("review.start");
  EXPECT_THAT(Rack().review->text, HasSubstr("Accuracy: Red "));
  EXPECT_THAT(Rack().review->text, HasSubstr("Red walked into a quick loss at move 13."));
  Do("review.step", "13");
  EXPECT_EQ(Rack().review->moves.at(12).grade, "quick loss");
  EXPECT_THAT(Rack().review->text, HasSubstr("fails to block column 1, row 1"));
  EXPECT_THAT(Rack().marks.threats, ElementsAre(connect4::Threat{connect4::Token::Second, {0, 0}}));
}

TEST_F(ConnectFourInApp, AMissedWinIsDrawnOnTheBoardBeforeIt) {
  PlayTwoPlayers("1717172");
  Do("review.start");
  EXPECT_EQ(FormatMoves(Rack().board), "171717");
  EXPECT_EQ(Rack().marks.crossed, (connect4::Slot{1, 0}));
  Do("review.close");
  EXPECT_EQ(FormatMoves(Rack().board), "1717172");
}

TEST_F(ConnectFourInApp, BackLeavesAReviewFirstAndThenTheGame) {
  PlayTwoPlayers("4453");
  Do("review.start");
  Do("back");
  EXPECT_FALSE(Rack().review);
  Do("back");
  EXPECT_TRUE(std::holds_alternative<HomePage>(app->GetPage().content));
}

TEST_F(ConnectFourInApp, APastedPositionIsPlayedOrRefusedWithItsReason) {
  Do("paste.text", "https://example.org/?pos=44");
  EXPECT_EQ(FormatMoves(Rack().board), "44");
  Do("paste.text", "4 4 5 3");
  EXPECT_EQ(FormatMoves(Rack().board), "4453");
  Do("paste.text", "1111111");
  EXPECT_THAT(DialogText(), HasSubstr("full"));
  EXPECT_EQ(FormatMoves(Rack().board), "4453");
}

TEST_F(ConnectFourInApp, OnAWideBoardDigitsOnlyAim) {
  Do("connect4.new");
  Do(SetField("columns", "12"));
  Answer("play");
  Do("connect4.digit", "1");
  Do("connect4.digit", "2");
  EXPECT_EQ(Rack().aim, 11);
  EXPECT_EQ(Rack().board.DiscCount(), 0);
}

}  // namespace
}  // namespace qd::app
