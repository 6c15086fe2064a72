#include "app_fixture.h"
#include "common/random.h"
#include "connect4/board/notation.h"

namespace qd::app {
namespace {

class AnalysisInApp : public AppTest {
 public:
  void Analyse(const std::string& moves) {
    Do("learn");
    Do("connect4.analyse", moves);
  }
  void Press(const std::string& word) { Do("study.press", word); }
  const StudyPage& Study() const { return Shown<StudyPage>(); }
  std::string Moves() const { return FormatMoves(Study().rack.value().board); }
};

TEST_F(AnalysisInApp, APositionGetsItsVerdictsAndItsReasonWithoutBeingWaitedFor) {
  Do("learn");
  app->Do({"connect4.analyse", "4455"});
  EXPECT_THAT(Study().text, HasSubstr("Looking for"));
  app->Wait();
  EXPECT_THAT(Study().text, HasSubstr("Red can play 3 for a double threat"));
  EXPECT_EQ(Study().rack->verdicts.at(2).brief.back(), "W2");
  EXPECT_EQ(Study().rack->verdicts.at(2).text, "Red wins in 2 moves");
  EXPECT_EQ(Study().rack->marks.threats.size(), 2);
}

TEST_F(AnalysisInApp, BestPlayIsSteppedThroughToTheEnd) {
  Analyse("4455");
  // The first step is asked for before the engine has answered.
  app->Do({"study.column", "3"});
  Do("study.next");
  Do("study.next");
  EXPECT_EQ(Study().text, "Red wins.");
  EXPECT_FALSE(Study().answering || Study().next->enabled);
}

TEST_F(AnalysisInApp, ALineIsKeptWhenAnotherIsTried) {
  Analyse("4455");
  Do("study.previous");
  Do("study.column", "3");
  EXPECT_EQ(Moves(), "4453");
  Press("lines");
  EXPECT_EQ(app->GetDialog()->options.at(1).offer.help, "From move 4: 3");
  Answer("1");
  EXPECT_EQ(Moves(), "4455");
}

TEST_F(AnalysisInApp, AProofIsReadASentenceAtATimeAndTriedOut) {
  Analyse("4455");
  Press("why");
  EXPECT_EQ(Study().text, "Red plays column 3.");
  Do("study.next");
  EXPECT_THAT(Study().text, HasSubstr("That is a double threat"));
  Press("try");
  EXPECT_EQ(Moves(), "44553");
  EXPECT_TRUE(Study().answering);
}

TEST_F(AnalysisInApp, APositionIsPastedOrTypedInAnySizeAndABadOneIsRefused) {
  Analyse("");
  Do("paste.text", connect4::ParseMoves("4455").DisplayCells());
  EXPECT_EQ(Study().rack->board.DiscCount(), 4);
  Do("paste.text", "1111111");
  EXPECT_THAT(DialogText(), HasSubstr("full"));
  Do("dialog.close");
  Press("position");
  for (const char* field : {"moves 15", "columns 4", "rows 4"}) Do("dialog.set", field);
  Answer("show");
  EXPECT_NE(app->GetDialog()->error, "");
  Do("dialog.set", "moves 1212");
  Answer("show");
  const std::vector<Action> way = app->WayHere();
  Restart();
  for (const Action& action : way) Do(action);
  EXPECT_EQ(Study().rack->board, connect4::ParseMoves("1212", {4, 4}));
}

TEST_F(AnalysisInApp, ThePlayerGoesOnWithTheSideToMoveAgainstALevel) {
  Analyse("445");
  Press("play");
  Answer("easy");
  EXPECT_EQ(FormatMoves(Rack().board), "445");
  EXPECT_EQ(Rack().status, "Your move (Yellow).");
  EXPECT_EQ(Rack().sides[0].level, "Easy");
}

TEST_F(AnalysisInApp, AReviewLeadsToItsRefutationAndBack) {
  PlayTwoPlayers("4455362");
  Do("review.start");
  Do("review.step", "4");
  const std::vector<int> drawn = Rack().marks.ghosts;
  Do("connect4.analyse");
  EXPECT_THAT(Study().place, HasSubstr("Refutation"));
  Do("study.next");
  EXPECT_EQ(Study().rack->board.Moves().back(), drawn.at(0));
  Press("lines");
  Answer("Better line");
  EXPECT_EQ(Moves(), "445");
  Do("back");
  EXPECT_EQ(Rack().review.value().step, 4);
}

TEST_F(AnalysisInApp, ItCountsAsHelpInAGameUnderWayAndLeavesTheGameAlone) {
  PlayTwoPlayers("121212");
  Do("connect4.analyse");
  Do("study.column", "7");
  Do("back");
  Do("connect4.drop", "1");
  EXPECT_EQ(FormatMoves(Rack().board), "1212121");
  const store::Save won = GetStore().Games().Finished().at(0);
  EXPECT_TRUE(std::get<store::ConnectFourFacts>(won.facts).result->helped);
}

TEST_F(AnalysisInApp, AnyOrderOfPressesAndAnswersLeavesABoardThatWorks) {
  Analyse("#connect4=1&size=4x4&connect=3");
  Random random(9);
  for (int step = 0; step < 600; ++step) {
    std::vector<Action> actions = {
        {"study.next"}, {"study.previous"}, {"study.column", std::to_string(1 + random.Below(4))}};
    for (const Offer& button : Study().buttons) {
      if (button.usage != "play") actions.push_back(button.action);
    }
    app->Do(actions[random.Below(static_cast<int>(actions.size()))]);
    if (const Dialog* dialog = app->GetDialog()) {
      ASSERT_NE(dialog->title, "That did not work") << dialog->text;
      const int options = static_cast<int>(dialog->options.size());
      app->Do(options > 0 ? OnItem("dialog.choose", random.Below(options))
                          : Action{"dialog.close"});
    }
    if (step % 3 != 0) continue;
    app->Wait();
    ASSERT_THAT(Study().text, Not(HasSubstr("Looking for")));
  }
}

}  // namespace
}  // namespace qd::app
