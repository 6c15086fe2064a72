#include "page_fixture.h"

namespace qd::web {
namespace {

TEST_F(PageTest, AFirstSudokuNeedsNoOtherModule) {
  Do("sudoku.start", "hard");
  EXPECT_EQ(Page()["name"], "sudoku");
  OpenEasy();
  EXPECT_EQ(Draw("view")["rows"].size(), 9);
  EXPECT_EQ(lateJobs, 0);
}

TEST_F(PageTest, AReloadComesBackToTheGameAsItStood) {
  OpenEasy();
  Do("sudoku.fillNotes");
  Do("sudoku.digit", "4");
  Do("view.open", "row 2");
  Do("sudoku.select", "r1c1");
  const json board = Draw("view");
  const json way = Call("state")["wayHere"];
  Reload();
  EXPECT_EQ(Page()["name"], "home");
  for (const json& action : way) Do(action["id"], action["argument"]);
  Do("sudoku.select", "r1c1");
  EXPECT_EQ(Draw("view"), board);
  EXPECT_EQ(Draw("view", 1)["rows"].size(), 1);
}

TEST_F(PageTest, AReloadLeavesAPausedGamePaused) {
  OpenEasy();
  Do("sudoku.pause");
  const json way = Call("state")["wayHere"];
  Reload();
  for (const json& action : way) Do(action["id"], action["argument"]);
  EXPECT_EQ(Page()["paused"], true);
}

TEST_F(PageTest, DepthCountsTheStepsHome) {
  for (const char* id : {"sudoku.start", "game.rules"}) Do(id);
  for (int depth = 2; depth >= 0; --depth) {
    EXPECT_EQ(Call("state")["depth"], depth);
    EXPECT_EQ(Page()["name"] == "home", depth == 0);
    Do("back");
  }
}

TEST_F(PageTest, AViewIsDrawnAgainOnlyIfItHasChanged) {
  OpenEasy();
  Do("view.open", "box 9");
  const json before = Call("state")["stamps"];
  Do("sudoku.note", Cursor() + " 4");
  const json after = Call("state")["stamps"];
  EXPECT_NE(after["0"], before["0"]);
  EXPECT_EQ(after["1"], before["1"]);
}

TEST_F(PageTest, WhatThePageKeepsOfAViewAndWhatItIsSentMakeTheWhole) {
  OpenEasy();
  Call("state");
  json kept = Draw("view");
  int sent = 0;
  const std::vector<app::Action> actions = {{"sudoku.note", Cursor() + " 4"},
                                            {"sudoku.digit", "9"},
                                            {"sudoku.move", "1 1"},
                                            {"sudoku.pause"},
                                            {"sudoku.pause"},
                                            {"hint.ask"},
                                            {"hint.ask"},
                                            {"sudoku.undo"}};
  for (const app::Action& action : actions) {
    Do(action.id, action.argument);
    Call("state");
    const json news = Draw("view", 0, true);
    kept["over"] = news["over"];
    if (!news["svg"].is_null()) kept["svg"] = news["svg"];
    for (int cell = 0; cell < 81; ++cell) {
      const json& values = news["rows"][cell / 9][cell % 9];
      if (values.is_null()) continue;
      kept["rows"][cell / 9][cell % 9] = values;
      ++sent;
    }
    ASSERT_EQ(kept, Draw("view")) << action.id;
    if (action.id == "sudoku.note") {
      EXPECT_EQ(sent, 1);
    }
  }
}

TEST_F(PageTest, HintsExamplesAndPagesComeBackFromAWorker) {
  OpenEasy();
  for (int stage = 0; stage < 3; ++stage) Do("hint.ask");
  EXPECT_THAT(Page()["hint"]["text"].get<std::string>(), HasSubstr("Put"));
  Do("sudoku.print");
  EXPECT_EQ(Dialog()["buttons"].size(), 2) << "the browser's own dialog saves a PDF";
  EXPECT_THAT(Call("preview")["svg"].get<std::string>(), HasSubstr(">Sudoku<"));
  Do("dialog.press", "2");
  EXPECT_TRUE(asked.contains("print"));
  EXPECT_EQ(Call("pages").size(), 1);
  Do("reference");
  EXPECT_EQ(Draw("diagram")["rows"].size(), 9);
}

TEST_F(PageTest, EveryKindOfRequestReachesTheEngineOfConnectFour) {
  Do("connect4.start");
  Do("dialog.choose", "1");
  Do("connect4.drop", "4");
  EXPECT_EQ(Page()["board"]["moves"].size(), 2);
  Do("connect4.verdicts");
  EXPECT_THAT(Draw("rack")["rows"][5][0][1].get<std::string>(),
              HasSubstr("Column 1, row 1: empty, Column 1: "));
  Do("review.start");
  EXPECT_EQ(Page()["review"]["moves"].size(), 2);
}

TEST_F(PageTest, ALessonAndAPuzzleOfConnectFourAskForTheBook) {
  for (const auto& [id, argument] : {std::pair("lesson.drill", "threats"), {"puzzles", ""}}) {
    Send(id, argument);
    EXPECT_EQ(Call("effects")["orders"].at(0)["needsBook"], true) << id;
  }
}

TEST_F(PageTest, ACancelledJobIsNoLongerRunningAndItsReplyIsDropped) {
  Send("sudoku.start");
  const json order = Call("effects")["orders"].at(0);
  Send("dialog.close");
  EXPECT_TRUE(Call("effects")["running"].empty());
  Work(order["id"], true);
  Settle();
  EXPECT_EQ(Page()["name"], "home");
}

TEST_F(PageTest, AJobThatFailsSaysWhy) {
  Send("sudoku.start");
  Call("fail", {{"job", Call("effects")["running"].at(0)}, {"reason", "No network."}});
  Settle();
  EXPECT_EQ(Dialog()["text"], "No network.");
}

TEST_F(PageTest, AnExportIsDownloadedAndImportsWhole) {
  OpenEasy();
  Do("sudoku.digit", "4");
  Do("link.open", "#connect4=4453");
  Do("saves");
  Do("saves.export");
  Do("file.chosen", asked.at("save"));
  stored.clear();
  Reload();
  session->HandFile("mine.json", downloads.at("quadrille.json"));
  Do("file.open", "mine.json");
  EXPECT_THAT(Dialog()["text"].get<std::string>(), HasSubstr("2 games were added"));
  Reload();
  EXPECT_EQ(SavedGames(), 2);
  Do("sudoku.continue");
  EXPECT_EQ(Page()["moves"], 1);
}

TEST_F(PageTest, RefusedStorageIsToldOnceAndPlayGoesOn) {
  Call("saving", false);
  Call("trouble", {{"kind", "full"}, {"cause", "QuotaExceededError"}});
  Settle();
  EXPECT_THAT(Dialog()["text"].get<std::string>(), HasSubstr("it is full"));
  Do("dialog.close");
  OpenEasy();
  Do("sudoku.digit", "4");
  EXPECT_EQ(Call("state")["saving"], false);
  EXPECT_TRUE(Dialog().is_null());
  EXPECT_EQ(SavedGames(), 1);
}

TEST_F(PageTest, AnUnknownCallIsAnError) { EXPECT_THROW(Call("dance"), std::logic_error); }

}  // namespace
}  // namespace qd::web
