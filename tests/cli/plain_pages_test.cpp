#include <gmock/gmock.h>

#include <deque>

#include "cli/play/console.h"
#include "host/native_host.h"
#include "sudoku/grid/level.h"
#include "support/files.h"
#include "support/pseudo_locale.h"
#include "support/puzzles.h"

namespace qd::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Lines that are known beforehand.
class Script : public Dialogue {
 public:
  std::optional<std::string> Listen(const std::function<void()>& /*idle*/) override {
    if (lines.empty()) return std::nullopt;
    const std::string line = lines.front();
    lines.pop_front();
    return line;
  }
  void Say(std::string_view text) override { said += std::string(text) + '\n'; }
  void Warn(std::string_view text) override { Say(text); }

  std::deque<std::string> lines;
  std::string said;
};

class PlainPages : public testing::Test {
 public:
  /// What the last of these lines brings.
  std::string Type(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) {
      script.said.clear();
      script.lines = {line};
      console.Run();
      transcript += script.said;
    }
    return script.said;
  }

  std::string WinEasy() {
    Type({std::string("paste ") + test::easyPuzzle, "cheat"});
    return Type({"r9c9 8"});
  }

  test::TempFolder folder;
  host::NativeHost host{folder.Path("data")};
  app::App app{host.Get(), {.name = "plain", .seed = 1}};
  Script script;
  Console console{app, script};
  std::string transcript;
};

TEST_F(PlainPages, ALessonIsReadByEnterAndItsButtonsAreWords) {
  EXPECT_THAT(Type({"learn"}), HasSubstr("1. What is Sudoku?"));
  EXPECT_THAT(Type({"1", ""}), HasSubstr("Slide 2 of"));
  EXPECT_THAT(Type({"drills"}), HasSubstr("a cell and a digit"));
  EXPECT_THAT(Type({"show"}), HasSubstr("hint (Hint)"));
  EXPECT_THAT(Type({"r5c5 1"}), Not(HasSubstr("Drill")));
  EXPECT_THAT(Type({"answer"}), HasSubstr("next (Try another)"));
  EXPECT_THAT(Type({"back", "game connect4", "lesson", "drills"}), HasSubstr("a column's number"));
}

TEST_F(PlainPages, AFormIsChangedByNumberAndLeftByACommand) {
  EXPECT_THAT(Type({"settings"}), HasSubstr("1. Animations: on (on/off)"));
  EXPECT_THAT(Type({"1 maybe"}), HasSubstr("Give on, off, yes or no"));
  EXPECT_THAT(Type({"1 off"}), HasSubstr("1. Animations: off"));
  EXPECT_THAT(Type({"nonsense"}), HasSubstr("is no answer"));
  EXPECT_THAT(Type({"sudoku hard"}), HasSubstr("Sudoku: Hard."));
  EXPECT_FALSE(app.IsOn("animations"));
}

TEST_F(PlainPages, AListTakesNumbersAndKeepsNamesAsText) {
  Type({"sudoku", "saves", "name 1"});
  EXPECT_THAT(Type({"scores \x1b[2J"}), HasSubstr("1. scores \\x1b[2J | Easy"));
  EXPECT_THAT(Type({"delete 1", "n", "1"}), HasSubstr("r9 |"));
  std::string many;
  for (int line = 0; line < 50; ++line) many += std::string(test::easyPuzzle) + '\n';
  EXPECT_THAT(Type({"load " + folder.Write("many.txt", many), "from 21"}),
              HasSubstr(" 40. Puzzle 40"));
  EXPECT_THAT(transcript, Not(HasSubstr("\x1b")));
}

TEST_F(PlainPages, FinishedGamesAreReplayedAndReviewed) {
  WinEasy();
  EXPECT_THAT(Type({"history", "1", "move 2"}), HasSubstr(" | 8 went into r9c9."));
  EXPECT_THAT(Type({"first", "1"}), HasSubstr("Most worth practising"));
  Type({"setup", "opponent person", "play", "1", "2", "1", "2", "1", "2", "1"});
  const std::string review = Type({"history", "1"});
  EXPECT_THAT(review, HasSubstr("7. Red plays 1"));
  EXPECT_THAT(review, Not(HasSubstr("Play again?")));
}

TEST_F(PlainPages, APuzzleIsTypedARowALine) {
  Type({"enter"});
  for (int row = 0; row < 9; ++row) Type({std::string(test::easyPuzzle).substr(row * 9, 9)});
  EXPECT_THAT(Type({"play", "board"}), HasSubstr(test::easyPuzzle));
}

TEST_F(PlainPages, WhatProgramsReadStaysEnglish) {
  const test::PseudoLocale pseudo;
  Type({std::string("paste ") + test::easyPuzzle, "open row 1", "r1c1 5"});
  EXPECT_THAT(transcript, HasSubstr("View 1: row 1"));
  EXPECT_THAT(Type({"undo-error"}), HasSubstr("Undid 1 move.\n"));
  EXPECT_THAT(WinEasy(), testing::ContainsRegex("\nSolved, .*\nPlay again\\? \\(y/n\\)\n"));
  Type({"setup", "opponent person", "play", "1", "2", "1", "2", "1", "2"});
  EXPECT_THAT(Type({"1"}), HasSubstr("Red wins.\n"));
}

TEST_F(PlainPages, EverythingElseComesFromTheCatalogue) {
  const test::PseudoLocale pseudo;
  // What is typed, and what programs read.
  std::vector<std::string> english = {"Ann",   "Player", "Solved", "with", "the",  "cheat",
                                      "so",    "time",   "does",   "not",  "rank", "Play",
                                      "again", "Notes",  "Red",    "wins"};
  const auto allow = [&english](std::string_view usage) {
    for (std::string& word : test::UntranslatedWords(usage)) english.push_back(std::move(word));
  };
  allow("help quit show board clues variant bookmarks time moves cancel VALUE on off");
  WinEasy();
  for (const char* line :
       {"player Ann", "daily",    "learn",      "rules",     "rules connect4", "collection",
        "enter",      "saves",    "history",    "scores",    "level connect4", "settings",
        "levels",     "setup",    "worksheets", "player",    "sudoku",         "hint",
        "hint",       "hint",     "bookmark",   "bookmarks", "check",          "reveal r1c1",
        "print",      "connect4", "red",        "4",         "hint",           "verdicts",
        "review",     "help",     "home"}) {
    const std::string said = Type({line});
    for (const auto reach : {app::App::Reach::ThisPage, app::App::Reach::Anywhere}) {
      for (const app::Offer& offer : app.Commands(reach)) allow(offer.usage);
    }
    for (const sudoku::Level level : sudoku::allLevels) allow(LevelName(level));
    if (const app::Dialog* dialog = app.GetDialog()) {
      for (const app::Offer& button : dialog->buttons) allow(button.usage);
      for (const app::Field& field : dialog->fields) {
        for (const app::FieldChoice& choice : field.choices) allow(choice.value);
      }
    }
    EXPECT_THAT(test::UntranslatedWords(said, english), testing::IsEmpty()) << line;
  }
}

}  // namespace
}  // namespace qd::cli
