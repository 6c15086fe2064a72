#include <gmock/gmock.h>

#include <algorithm>

#include "cli/play/dialogue.h"
#include "cli/play/text_view.h"
#include "common/translate.h"
#include "support/chain_puzzle.h"
#include "support/program.h"
#include "support/pseudo_locale.h"
#include "support/puzzles.h"

namespace qd::cli {
namespace {

using namespace test;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

Strings Starting(const std::string& text, std::string_view start) {
  Strings lines = Lines(text);
  std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(start); });
  return lines;
}

std::string Sudoku(const std::string& input, const std::string& puzzle = easyPuzzle) {
  return RunQuadrille({"sudoku", "play", puzzle, "--plain"}, input).out;
}

std::string ConnectFour(const std::string& input, Strings options = {"--two-players"}) {
  options.insert(options.begin(), {"connect4", "play", "--seed", "1"});
  return RunQuadrille(options, input).out;
}

/// The lines that enter the solution in the blank cells, from one on.
std::string RightMoves(int first, int count) {
  std::string lines;
  for (int cell = first; cell < 81 && count > 0; ++cell) {
    if (easyPuzzle[cell] != '.') continue;
    lines += {static_cast<char>('1' + cell / 9),
              ' ',
              static_cast<char>('1' + cell % 9),
              ' ',
              easySolution[cell],
              '\n'};
    --count;
  }
  return lines;
}

const std::string blank(81, '.');

TEST(PlainSudoku, TakesEveryWayOfWritingAMove) {
  const std::string out =
      Sudoku("\xef\xbb\xbfr1c1 1\r\nR1C2=2\n\n1 3 3\nr1c4 4\nr1c4 0\nboard", blank);
  EXPECT_THAT(Lines(out), Contains("123" + blank.substr(3)));
}

TEST(PlainSudoku, PrintsOnlyTheViewsThatChanged) {
  const std::string out = Sudoku(
      "open row 1\nopen box 9\nopen digit 7\nr1c1 4\nr9c1 4\nclose 3\nnote r9c9 2\nhint\n", blank);
  EXPECT_THAT(Starting(out, "View "),
              ElementsAre("View 1: row 1", "View 2: box 9", "View 3: digit 7", "View 1: row 1",
                          "View 3: digit 7", "View 1: row 1", "View 3: digit 7", "View 2: box 9"));
  EXPECT_THAT(out, HasSubstr("Clashes: r1c1, r9c1\n"));
  EXPECT_THAT(out, HasSubstr("View 2: box 9\n c   7 8 9\n   +-------+\nr7 | . . . |\n"));
  EXPECT_THAT(out, HasSubstr("Notes: r9c9 2\n"));
}

TEST(PlainSudoku, UndoesSinceAnError) {
  const Strings lines =
      Lines(Sudoku("r1c1 5\n" + RightMoves(1, 10) + "undo-error\nboard\nredo\nboard"));
  EXPECT_THAT(lines, Contains("Undid 11 moves."));
  EXPECT_THAT(lines, Contains(easyPuzzle));
  EXPECT_THAT(lines, Contains("5" + std::string(easyPuzzle).substr(1)));
}

TEST(PlainSudoku, EndsAndOffersAnotherGame) {
  const std::string out = Sudoku(RightMoves(0, 81) + "undo\nnote r1c1 2\ny\nboard\n");
  EXPECT_THAT(Starting(out, "Solved"), ElementsAre(StartsWith("Solved in ")));
  EXPECT_EQ(Starting(out, "Play again?").size(), 3);
  EXPECT_THAT(Lines(out).back(),
              testing::AllOf(testing::SizeIs(81), HasSubstr("."), Not(easyPuzzle)));
  EXPECT_THAT(Sudoku(RightMoves(0, 81) + "n\nboard\n"), testing::EndsWith("(y/n)\n"));
  EXPECT_THAT(Sudoku("r1c1 5\n" + RightMoves(1, 81)), testing::EndsWith("something is wrong.\n"));
}

TEST(PlainSudoku, GivesAReasonForEveryBadLine) {
  const Strings bad = {"r1c2 1",      "r0c1 1",  "r1c1 10", "r1c1",    "note r1c1 0",
                       "open row 10", "open",    "close 1", "new odd", "return 1",
                       "apply",       "\x1b[2J", "redo",    "undo 2",  std::string(5000, 'x')};
  std::string input;
  for (const std::string& line : bad) input += line + "\n";
  const std::string out = Sudoku(input);
  EXPECT_EQ(Lines(out).size(), Lines(Sudoku("")).size() + bad.size());
  EXPECT_THAT(out, Not(HasSubstr("\x1b")));
}

TEST(PlainSudoku, HasHintsBookmarksAndTheCheat) {
  const std::string out = Sudoku(
      "bookmark <b>\nhint\nhint\nhint\napply\nfill\ncheat\nboard\nbookmarks\nreturn 1\nforget "
      "1\nboard");
  EXPECT_THAT(out, HasSubstr("(Type apply to do that.)"));
  EXPECT_THAT(out, HasSubstr("There are no bookmarks."));
  EXPECT_THAT(out, HasSubstr("Bookmark 1: <b>\n"));
  EXPECT_THAT(Lines(out), Contains(std::string(easySolution).replace(80, 1, ".")));
  EXPECT_EQ(Lines(out).back(), easyPuzzle);
}

TEST(PlainSudoku, StepsThroughAHintsReasonsAndListsTheSteps) {
  const std::string out = Sudoku("hint\nhint\nhint\nwhy\nhint\nwhy-back\n", chainPuzzle);
  EXPECT_THAT(
      out, testing::ContainsRegex("XY-Chain: .*Type why.*\nReason 1 .*\nReason 2 .*\nReason 1 "));
  EXPECT_THAT(Sudoku("steps\nhidden-single\n2\n", hardPuzzle),
              testing::ContainsRegex("Available steps.*\nHidden Single: .*Type apply"));
}

TEST(SudokuPlay, TakesTheNthPuzzleOfAFileOrOfStdin) {
  const TempFolder folder;
  const std::string two = std::string(easyPuzzle) + "," + easySolution + "\n" + hardPuzzle + "\n";
  const std::string file = folder.Write("two.txt", two);
  EXPECT_EQ(Lines(RunQuadrille({"sudoku", "play", file, "--number", "2"}, "board").out).back(),
            hardPuzzle);
  EXPECT_EQ(Lines(RunQuadrille({"sudoku", "play", "-", "--number", "2"}, two + "board").out).back(),
            hardPuzzle);
  EXPECT_EQ(RunQuadrille({"sudoku", "play", file, "--number", "3"}).status, 1);
  EXPECT_EQ(RunQuadrille({"sudoku", "play", file, "--resume"}).status, 2);
}

TEST(SudokuPlay, TakesCommandsStraightAfterAGrid) {
  std::string after = easyPuzzle;
  after[after.find('.')] = easySolution[after.find('.')];
  for (const char* format : {"grid", "sdk", "ss", "pencilmarks", "opensudoku"}) {
    const std::string grid = RunQuadrille({"sudoku", "convert", easyPuzzle, "--to", format}).out;
    const Outcome played = RunQuadrille({"sudoku", "play", "-"}, grid + "board\n");
    EXPECT_EQ(Lines(played.out).back().size(), 81) << format;
    EXPECT_THAT(played.out, Not(HasSubstr("not a command"))) << format;
  }
  Program program({"sudoku", "play", "-"});
  program.Send(RunQuadrille({"sudoku", "convert", easyPuzzle, "--to", "sdk"}).out);
  program.ReadUntil("Type help");
  program.Send(RightMoves(0, 1) + "board\n");
  EXPECT_THAT(Lines(program.Finish().out), Contains(after));
}

TEST(PlainPlay, SaysInItsHelpWhatEachCommandDoes) {
  EXPECT_THAT(Starting(Sudoku("help\n"), "  enter "), ElementsAre(HasSubstr("Enter a puzzle. ")));
  EXPECT_THAT(Sudoku("help\n"), Not(HasSubstr("…")));
}

TEST(PlainPlay, TranslatesTheRemarksUnderABoard) {
  const PseudoLocale pseudo;
  sudoku::CellLook look{.centre = {1}};
  look.corner = look.centre;
  look.clash = look.wrong = true;
  const std::string text = DrawRegion(sudoku::Region(), [&](sudoku::Spot) { return look; });
  EXPECT_THAT(text, HasSubstr(Tr("Clashes:") + " r1c1, r1c2"));
  EXPECT_THAT(UntranslatedWords(text), testing::IsEmpty());
}

TEST(PlainPlay, DoesNotGuessAtAHalfCommand) {
  EXPECT_THAT(Sudoku("forget 5\n"), HasSubstr("no such bookmark"));
  EXPECT_THAT(Sudoku("name\n"), HasSubstr("name TEXT"));
  EXPECT_THAT(ConnectFour("4\n4\nundo 2\nmoves\n"), HasSubstr("Moves: 44\n"));
}

TEST(SudokuPlay, ReportsAPuzzleWithoutOneSolution) {
  EXPECT_THAT(RunQuadrille({"sudoku", "play", blank}).err, HasSubstr("more than one solution"));
  const Outcome clash = RunQuadrille({"sudoku", "play", "11" + blank.substr(2)});
  EXPECT_EQ(clash.status, 1);
  EXPECT_THAT(clash.err, HasSubstr("r1c1 and r1c2"));
}

TEST(PlayerTurn, ARefusedMoveSaysWhyAndKeepsTheTurn) {
  const std::string out = ConnectFour("red\n1\n1\n1\n1\n1\n1\n1\n0\n8\nfour\n\n2\nmoves\n");
  for (const char* reason : {"Column 1 is full", "no column 0", "no column 8", "'four' is not"}) {
    EXPECT_THAT(out, HasSubstr(reason));
  }
  EXPECT_THAT(out, HasSubstr("| R R . . . . . |\n+"));
  EXPECT_EQ(Lines(out).back(), "Moves: 1111112");
}

TEST(PlayerTurn, AsksForTheColourUntilItIsOne) {
  const std::string out = ConnectFour("blue\nYellow\n4\nundo\nredo\nmoves\n", {"--level", "easy"});
  EXPECT_THAT(out, HasSubstr("'blue' is not a colour"));
  EXPECT_THAT(out, HasSubstr("Red plays column "));
  EXPECT_THAT(Lines(out).back(), testing::MatchesRegex("Moves: 4[1-7]"));
  EXPECT_THAT(ConnectFour("moves", {"--color", "red", "--first", "computer", "--size", "12x4"}),
              testing::ContainsRegex("Yellow plays column [0-9]+"));
}

TEST(PlayerTurn, AnnouncesTheEndAndOffersAnotherGame) {
  const std::string won = ConnectFour("1\n2\n1\n2\n1\n2\nhint\nverdicts\n1\nreview\n3\ny\nmoves\n",
                                      {"--two-players", "--size", "4x4"});
  EXPECT_THAT(won, HasSubstr("Play column 1"));
  EXPECT_THAT(won, HasSubstr("Column 1: Red "));
  EXPECT_THAT(won, HasSubstr("Red wins.\nPlay again? (y/n)\n1. Red plays 1"));
  EXPECT_EQ(Lines(won).back(), "Moves: start");
  std::string draw;
  for (const char move : std::string("1212212134344343")) draw += {move, '\n'};
  EXPECT_THAT(ConnectFour(draw + "n\n", {"--two-players", "--size", "4x4"}),
              testing::EndsWith("Draw. The board is full.\nPlay again? (y/n)\n"));
}

TEST(PlayerTurn, DrawsReasonsOnBoardsThatProgramsPassBy) {
  const std::string out = ConnectFour("4\n4\n5\n5\nhint\n3\nthreats\n1\nreview\n");
  EXPECT_THAT(out, HasSubstr("\n |  .  r!  r1"));
  EXPECT_THAT(out, HasSubstr("| 1 odd\n"));
  EXPECT_THAT(out, HasSubstr("Accuracy: Red "));
}

TEST(PlayerTurn, RetriesMistakesAfterAReview) {
  EXPECT_THAT(ConnectFour("4\n4\n5\n5\n1\nreview\nretry\n"), HasSubstr("Mistake 1 of"));
}

TEST(PlayerTurn, AnalysesAndComesBack) {
  const std::string out = ConnectFour("4\n4\n5\nanalyse\n5\nwhy\nnext\nback\nmoves\n");
  EXPECT_THAT(out, HasSubstr("That is a double threat"));
  EXPECT_EQ(Lines(out).back(), "Moves: 445");
}

TEST(Launch, WithoutADisplayOrATerminalOffersBothGames) {
  const Strings noDisplay = {"DISPLAY=", "WAYLAND_DISPLAY="};
  EXPECT_THAT(RunQuadrille({}, "3\n1\n", noDisplay).out, HasSubstr("Sudoku: Easy."));
  EXPECT_THAT(RunQuadrille({}, "2\nred\n", noDisplay).out, HasSubstr("Your move (Red)."));
}

TEST(Request, SplitsOffItsFirstWord) {
  const Request request(" NAME  My Game ");
  EXPECT_EQ(request.word, "name");
  EXPECT_EQ(request.rest, "My Game");
  EXPECT_TRUE(Request("Quit").IsQuit());
}

}  // namespace
}  // namespace qd::cli
