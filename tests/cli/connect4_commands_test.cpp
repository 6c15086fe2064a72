#include <gtest/gtest.h>

#include <csignal>
#include <set>

#include "support/program.h"

namespace qd::test {
namespace {

Outcome Connect4(Strings arguments, std::string_view input = {}) {
  arguments.insert(arguments.begin(), "connect4");
  return RunQuadrille(arguments, input);
}

std::string LastLine(const Outcome& outcome) { return Lines(outcome.out).back(); }

bool Says(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

TEST(Connect4Show, EndsWithTheStateOfTheGame) {
  EXPECT_EQ(LastLine(Connect4({"show", "start"})), "First player to move.");
  EXPECT_EQ(LastLine(Connect4({"show", "4"})), "Second player to move.");
  EXPECT_EQ(LastLine(Connect4({"show", "1212121"})), "First player wins.");
  EXPECT_EQ(LastLine(Connect4({"show", "--connect", "3", "712121"})), "Second player wins.");
  EXPECT_EQ(LastLine(Connect4({"show", "--size", "4x4", "1212343421214343"})), "Draw.");
  EXPECT_EQ(Connect4({"show", "--json", "--size", "4x4", "12"}).out,
            R"({"moves": "12", "rows": ["....", "....", "....", "XO.."], )"
            R"("status": "First player to move."})"
            "\n");
}

TEST(Connect4Solve, PrintsScoresInTheOrderOfTheInput) {
  for (const char* threads : {"1", "3"}) {
    EXPECT_EQ(Connect4({"solve", "--threads", threads, "2233", "2,2,3,3,4", "start"}).out,
              "2233 18\n2,2,3,3,4 -18\nstart 1\n");
  }
  EXPECT_EQ(Connect4({"solve", "--weak", "--no-book", "--memory", "1"}, "2233\n22334\n").out,
            "2233 1\n22334 -1\n");
  EXPECT_EQ(Connect4({"solve", "--size", "10x6", "10,1,10,1,10,1"}).out, "10,1,10,1,10,1 27\n");
  EXPECT_EQ(
      Connect4({"solve", "--json", "2233"}).out,
      R"({"moves": "2233", "exact": true, "score": 18, "verdict": "First player wins in 2 moves"})"
      "\n");
}

TEST(Connect4Solve, ReadsAFileAsPeopleSaveIt) {
  const TempFolder folder;
  std::string utf16 = "\xff\xfe";
  for (const char letter : std::string("2233\r\n22334\r\n")) utf16 += {letter, '\0'};
  for (const std::string& content : {std::string("\xef\xbb\xbf"
                                                 "2233 18\r\n\r\n# a note\r\n  22334\tlost"),
                                     std::string("2233\r22334\r"), utf16}) {
    const Outcome outcome = Connect4({"solve", "--file", folder.Write("games.txt", content)});
    EXPECT_EQ(outcome.out, "2233 18\n22334 -18\n");
    EXPECT_EQ(outcome.status, 0);
  }
}

TEST(Connect4Solve, LosesOnlyTheBadRecords) {
  const Outcome outcome = Connect4(
      {"solve"}, "1111111\r\n48\r\n1212121\n4\x1b\n" + std::string(5000, '1') + "\n2233\n");
  EXPECT_EQ(outcome.out, "invalid\ninvalid\ninvalid\ninvalid\ninvalid\n2233 18\n");
  EXPECT_EQ(outcome.status, 1);
  const Strings messages = Lines(outcome.err);
  ASSERT_EQ(messages.size(), 5U);
  EXPECT_EQ(messages[0], "stdin:1: move 7: column 1 is full");
  EXPECT_EQ(messages[1], "stdin:2: move 2: there is no column 8: the columns are 1 to 7");
  EXPECT_EQ(messages[2], "stdin:3: the game is already over: the first player has won");
  EXPECT_FALSE(Says(messages[3], "\x1b"));
  EXPECT_EQ(messages[4], "stdin:5: there are more moves than any board has room for");
}

TEST(Connect4Solve, TakesMovesWithSpacesOnlyWhereTheyCannotBeMisread) {
  EXPECT_EQ(Connect4({"solve"}, "2, 2, 3, 3 18\n2233 4\n").out, "2,2,3,3 18\n2233 18\n");
  const Outcome typed = Connect4({"solve", "2 2 3 3", "2233 4"});
  EXPECT_EQ(typed.out, "2233 18\ninvalid\n");
  EXPECT_TRUE(Says(typed.err, "'4' follows the moves"));
}

TEST(Connect4Solve, TakesPositionsAsPeopleBringThem) {
  const std::string board = "-------\n-------\n-------\n-------\n-oo----\n-xx----\n";
  EXPECT_EQ(Connect4({"solve"}, "2 2 3 3\nb1 b2 c1 c2\nhttps://example.org/?pos=2233\n").out,
            "2233 18\n2233 18\n2233 18\n");
  EXPECT_EQ(Connect4({"solve", "[2,2,3,3]", "[2, 2, 3, 3]"}).out, "2233 18\n2233 18\n");
  const std::string shown = Connect4({"show", "2233"}).out;
  EXPECT_EQ(Connect4({"show", board}).out, shown);
  EXPECT_EQ(Connect4({"show"}, shown + shown).out, shown + shown);
  EXPECT_EQ(Connect4({"solve"}, "4\n\n" + board.substr(8)).err,
            "stdin:3: the board is drawn 7 wide and 5 high, but the size is 7x6\n");
}

TEST(Connect4Solve, AnswersABoardWhenThePipeFallsSilent) {
  Program program({"connect4", "solve"});
  program.Send(Connect4({"show", "2233"}).out);
  EXPECT_TRUE(program.ReadUntil("\n").ends_with(" 18\n"));
}

TEST(Connect4Solve, SaysWhichWordItTookOfALineInDoubt) {
  const Outcome outcome = Connect4({"solve"}, "Moves: 2233\n4 4 5 8\n4 -1\n");
  EXPECT_EQ(outcome.out, "2233 18\n4 -1\n4 -1\n");
  EXPECT_EQ(outcome.err,
            "stdin:2: only the first word, '4', is taken as the moves, since '8' is not a column "
            "from 1 to 7\n");
  EXPECT_EQ(outcome.status, 0);
}

TEST(Connect4Solve, DoubtsNoLineThatAnalysePrints) {
  const Outcome scores = Connect4({"analyse"}, "1\n2\n3\n4\n5\n6\n7\n");
  const Outcome again = Connect4({"solve"}, scores.out);
  EXPECT_EQ(Lines(again.out).size(), 7);
  EXPECT_EQ(again.err, "");
}

TEST(Connect4Solve, SaysThatAnInputIsEmpty) {
  const Outcome outcome = Connect4({"solve"}, "# nothing\n");
  EXPECT_EQ(outcome.err, "stdin holds no position\n");
  EXPECT_EQ(outcome.status, 0);
}

TEST(Connect4Solve, DropsNoInput) {
  const Outcome missing = Connect4({"solve", "2233", "22334", "--file", "no-such-file"});
  EXPECT_EQ(missing.out, "2233 18\n22334 -18\n");
  EXPECT_EQ(missing.status, 1);
  EXPECT_EQ(Connect4({"solve", "-", "--file", "games.txt"}, "2233\n").status, 2);
}

TEST(Connect4Solve, RefusesWrongUsage) {
  for (const Strings& options : std::vector<Strings>{{"--size", "3x3"},
                                                     {"--size", "13x9"},
                                                     {"--connect", "5"},
                                                     {"--memory", "0"},
                                                     {"--memory", "9999999"}}) {
    const Outcome outcome = Connect4({"solve", options[0], options[1], "start"});
    EXPECT_EQ(outcome.status, 2) << options[1];
    EXPECT_TRUE(Says(outcome.err, options[1])) << outcome.err;
  }
  const Outcome missing = Connect4({"solve", "--file", "no/such/file"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_TRUE(Says(missing.err, "no/such/file: cannot be read"));
  const TempFolder folder;
  EXPECT_TRUE(Says(Connect4({"solve", folder.Write("games.txt", "4")}).err, "use --file"));
}

TEST(Connect4Solve, HoldsAConversationAndStopsOnASignal) {
  Program program({"connect4", "solve", "--size", "9x7"});
  program.Send("2233\n");
  EXPECT_EQ(program.ReadUntil("\n"), "2233 29\n");
  program.Send("start\n");
  program.Signal(SIGTERM);
  EXPECT_EQ(program.Finish().status, 128 + SIGTERM);
}

TEST(Connect4Analyse, ScoresEachColumnOrSaysItInWords) {
  EXPECT_EQ(Connect4({"analyze", "--size", "4x4", "1111232323"}).out, "1111232323 x 3 0 -3\n");
  const Outcome words = Connect4({"analyse", "--words", "--size", "4x4", "1111232323"});
  EXPECT_TRUE(Says(words.out, "Column 4: Second player wins in 1 move.\n"));
  EXPECT_EQ(LastLine(words), "Play column 2: it wins.");
  EXPECT_TRUE(Says(Connect4({"analyse", "--json", "--size", "4x4", "1111232323"}).out,
                   R"("best": 2, "columns": [null, {"exact": true, "score": 3,)"));
  EXPECT_TRUE(Connect4({"analyse", "--connect", "5", "--time", "0.02", "4"}).out.ends_with("?\n"));
}

TEST(Connect4Move, RepeatsWithASeedWhateverTheThreads) {
  EXPECT_EQ(Connect4({"move", "121212", "2233"}).out, "121212 1\n2233 4\n");
  const auto play = [](const char* seed, const char* threads) {
    return Connect4({"move", "--level", "beginner", "--seed", seed, "--threads", threads},
                    "start\n1\n2\n3\n4\n5\n6\n7\n44\n45\n")
        .out;
  };
  EXPECT_EQ(play("1", "1"), play("1", "4"));
  EXPECT_NE(play("1", "1"), play("2", "1"));
}

TEST(Connect4Review, GradesAFinishedGame) {
  const Strings lines = Lines(Connect4({"review", "--size", "5x4", "3322441"}).out);
  ASSERT_EQ(lines.size(), 10U);
  EXPECT_TRUE(lines[3].starts_with(" 4. Second player plays 2: threw away the win; ")) << lines[3];
  EXPECT_TRUE(lines[7].starts_with("Accuracy: First player ")) << lines[7];
  EXPECT_TRUE(lines[8].ends_with("First player completed a line at move 7.")) << lines[8];
  EXPECT_TRUE(lines[9].starts_with("The turning point was move 4")) << lines[9];
  EXPECT_TRUE(Connect4({"review", "--json", "--size", "5x4", "3322441"})
                  .out.ends_with("\"turningPoint\": 4}\n"));
}

TEST(Connect4Review, GivesReasonsAndNamesAQuickLoss) {
  const std::string lines = Connect4({"review", "--json", "43443354572261"}).out;
  EXPECT_TRUE(Says(lines,
                   R"("quickLoss": true, "reason": "The move fails to block column 1, row 1, )"
                   R"(where Second player completes a line.", "idea": "missed-block", )"
                   R"("line": [1]})"))
      << lines;
  EXPECT_EQ(lines.find("\"quickLoss\": true"), lines.rfind("\"quickLoss\": true"));
  EXPECT_TRUE(
      Says(lines, R"("accuracy": {"first": 47, "second": 87}, "story": "First player let)"));
}

TEST(Connect4Explain, DrawsTheIdeaOrGivesItAsJson) {
  const std::string text = Connect4({"explain", "4455"}).out;
  EXPECT_TRUE(Says(text, "First player plays column 3.\n")) << text;
  EXPECT_TRUE(Says(text, "| . * X X X * . |\n")) << text;
  EXPECT_EQ(
      Connect4({"explain", "--json", "44553"}).out,
      R"({"moves": "44553", "score": -18, "text": "First player wins in 1 move. That is a )"
      R"(double threat: First player can win in columns 2 and 6, and Second player can block )"
      R"(only one.", "line": [2, 6], "threats": [{"player": "first", "column": 2, "row": 1}, )"
      R"({"player": "first", "column": 6, "row": 1}], "idea": "double-threat"})"
      "\n");
  const Outcome over = Connect4({"explain", "1212121"});
  EXPECT_EQ(over.out, "invalid\n");
  EXPECT_EQ(over.status, 1);
}

TEST(Connect4Explain, MarksAWideBoardAndOwnsUpToWhatItCannotSolve) {
  Strings arguments = {"explain", "--size", "12x12", "--time", "0.2", "10,10,9,9,8"};
  EXPECT_TRUE(Says(Connect4(arguments).out, ".  *  X  X  X  *  . |\n"));
  EXPECT_TRUE(Says(Connect4({"explain", "--json", "--size", "12x12", "--time", "0.05", "6,6"}).out,
                   R"("score": null)"));
}

TEST(Connect4Puzzles, AreTheSameOnAnyNumberOfThreadsAndNeverRepeat) {
  const auto make = [](const char* threads) {
    return Connect4(
        {"puzzles", "-n", "12", "--level", "easy", "--seed", "4", "--threads", threads});
  };
  const Strings lines = Lines(make("1").out);
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 12U);
  EXPECT_EQ(Lines(make("3").out), lines);
  EXPECT_TRUE(Connect4({"puzzles", "--theme", "defence", "--level", "easy", "--json"})
                  .out.ends_with(R"(], "goal": "draw", "theme": "defence", "level": "easy"})"
                                 "\n"));
  const Outcome impossible = Connect4({"puzzles", "--theme", "odd-threat", "--level", "easy"});
  EXPECT_EQ(impossible.status, 2);
  EXPECT_TRUE(Says(impossible.err, "only at hard and expert")) << impossible.err;
}

TEST(Connect4Match, AlternatesSidesAndEndsWithTheTally) {
  const auto play = [](const char* threads) {
    return Connect4(
               {"match", "hard", "beginner", "--games", "4", "--seed", "1", "--threads", threads})
        .out;
  };
  const Strings lines = Lines(play("1"));
  ASSERT_EQ(lines.size(), 5U);
  EXPECT_TRUE(lines[0].ends_with(" hard beginner 1-0"));
  EXPECT_TRUE(lines[1].ends_with(" beginner hard 0-1"));
  EXPECT_EQ(lines[4], "4 0 0");
  EXPECT_EQ(Lines(play("2")), lines);
  EXPECT_EQ(Connect4({"match", "hard"}).status, 2);
}

}  // namespace
}  // namespace qd::test
