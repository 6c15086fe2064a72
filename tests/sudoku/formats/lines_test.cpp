#include "sample.h"

namespace qd::sudoku::sample {
namespace {

TEST(OneLine, NamesWhatIsWrongEvenOnTheFirstLine) {
  EXPECT_TRUE(IsRefused(puzzle.substr(1), 1, "80 cells, not 81"));
  EXPECT_TRUE(IsRefused("Title\n" + puzzle + "5\n", 2, "82 cells, not 81"));
  EXPECT_TRUE(IsRefused(puzzle.substr(0, 20), 1, "20 cells"));
  EXPECT_TRUE(IsRefused(std::string(80, '.'), 1, "80 cells"));
  EXPECT_TRUE(
      IsRefused(std::string(puzzle).replace(40, 1, "o"), 1, "cell 41 of the puzzle is 'o'"));
  EXPECT_TRUE(
      IsRefused(std::string(puzzle).replace(60, 1, "?"), 1, "cell 61 of the puzzle is '?'"));
  EXPECT_TRUE(IsRefused(std::string(puzzle).replace(3, 1, "é"), 1, "'é'"));
  EXPECT_TRUE(IsRefused(std::string(puzzle).replace(3, 1, "\x1b"), 1, "'\\x1b'"));
}

TEST(OneLine, NeverFillsAShortPuzzleFromWhatFollows) {
  EXPECT_TRUE(IsRefused(puzzle.substr(3) + " 7.2", 1, "78 cells"));
  EXPECT_TRUE(IsRefused(puzzle.substr(1) + " ", 1, "80 cells"));
  EXPECT_TRUE(IsRefused(solution.substr(1) + " ", 1, "80 cells"));
  EXPECT_TRUE(IsRefused(Replaced(Rows(puzzle), "\n", " ").substr(1), 1, "cells"));
}

TEST(OneLine, NamesASpreadsheetsDamageAndNeverTakesTheSolutionInstead) {
  EXPECT_TRUE(IsRefused(zeros.substr(3) + ',' + solution, 1, "dropped its leading zeros"));
  EXPECT_TRUE(IsRefused("quizzes,solutions\n5.3E+80," + solution, 2, "rounded the puzzle"));
  EXPECT_TRUE(IsRefused("2,04018E+77;3,79265E+80", 1, "spreadsheet rounded"));
  EXPECT_TRUE(IsRefused(puzzle + ",3.79e+80", 1, "rounded the solution"));
  EXPECT_TRUE(IsRefused(zeros.substr(50) + ',' + solution, 1, "31 cells"));
  EXPECT_TRUE(IsRefused("puzzle,solution\n," + solution, 2, "the puzzle's column"));
  EXPECT_TRUE(IsRefused("puzzle,solution\n#VALUE!," + solution, 2, "'#VALUE!'"));
  const std::string cut = solution.substr(0, 15) + std::string(66, '0');
  EXPECT_TRUE(IsRefused(cut + ',' + cut, 1, "only 15 digits"));
}

TEST(OneLine, KeepsASolutionUncheckedButRefusesADamagedOne) {
  const std::string wrong(81, '1');
  EXPECT_EQ(Only(puzzle + ',' + wrong).solution, Grid::FromLine(wrong));
  EXPECT_EQ(Only(puzzle + ":1:" + solution).solution, Grid::FromLine(solution));
  EXPECT_EQ(Only(puzzle + " # " + solution).solution, std::nullopt);
  EXPECT_TRUE(IsRefused(puzzle + ',' + solution.substr(1), 1, "the solution has 80 cells"));
  EXPECT_TRUE(IsRefused(puzzle + ' ' + other, 1, "one puzzle a line"));
  std::string columns;
  for (const char cell : zeros + solution) columns += {cell, ','};
  EXPECT_EQ(Only(columns).solution, Grid::FromLine(solution));
}

TEST(OneLine, TakesTitles) {
  EXPECT_EQ(Only(puzzle + " #Medium").title, "Medium");
  EXPECT_EQ(Only(puzzle + ",Golden one,9,8").title, "Golden one");
  EXPECT_EQ(Only(puzzle + "ED=9.6").title, "ED=9.6");
  EXPECT_EQ(Only(puzzle + " 7.2").title, "");
  EXPECT_EQ(Only("Caf\xe9 \x96 one\n" + puzzle).title, "Café – one");
  EXPECT_EQ(Only("Name;Puzzle\n\"A \"\"b\"\"; c\";" + puzzle).title, "A \"b\"; c");
  EXPECT_EQ(ReadText("First\n" + puzzle + '\n' + other + '\n')[1].position.title, "");
}

TEST(OneLine, ReadsWhatAWordProcessorMadeOfIt) {
  EXPECT_EQ(Outline("“" + Replaced(puzzle, "...", "…") + "”"), "p");
  EXPECT_EQ(Outline(Replaced(Replaced(puzzle, "2", "２"), "3", "۳")), "p");
}

TEST(AmongLines, EveryOtherLineIsOneBadRecord) {
  const auto between = [](const std::string& middle) {
    return Outline(puzzle + '\n' + middle + '\n' + other + '\n');
  };
  for (const char* bad : {"hello", "12345", "123456789", "53..7....", "-----", "---------", "{\"a",
                          "<b>", "puzzle,solution", "#N/A"}) {
    EXPECT_EQ(between(bad), "p[2]o") << bad;
  }
  EXPECT_EQ(between("one\n\ntwo\n123456789\n53..7....\n7"), "p[2][4][5][6][7]o");
  for (const char* harmless : {"", "  ", "# words", "// words", ",,,,,,,,", "Difficulty: Easy",
                               "There are 2 solutions to the puzzle."}) {
    EXPECT_EQ(between(harmless), "po") << harmless;
  }
  EXPECT_EQ(Outline(puzzle + "\nthe end"), "p[2]");
  EXPECT_EQ(Outline(puzzle + '\n' + solution + '\n'), "p?");
  EXPECT_EQ(ReadText(puzzle + Replaced(std::string(200, '\n'), "\n", "\nbad")).size(), 201U);
}

TEST(AmongLines, WordsBeforeAGridAreItsTitle) {
  const std::vector<Record> records =
      ReadText(puzzle + "\nSecond\n------\n" + Rows(other) + puzzle);
  ASSERT_EQ(Outline(records), "pop");
  EXPECT_EQ(records[1].position.title, "Second");
  EXPECT_EQ(records[1].line, 4);
}

TEST(Hodoku, ChecksItsFields) {
  EXPECT_EQ(Only(":0000:1:" + puzzle + ":::111:").notes, std::nullopt);
  EXPECT_TRUE(IsRefused(":0000:1:" + puzzle + ":110:::", 1, "'110'"));
  EXPECT_TRUE(IsRefused(":0000:1:" + puzzle.substr(1) + "::::", 1, "80 cells"));
}

TEST(ExchangeLink, ReadsBothFormsAndRefusesACutOne) {
  const std::string start = "https://sudokuexchange.com/play/?s=";
  EXPECT_EQ(Outline(start + zeros + "&d=3"), "p");
  EXPECT_TRUE(IsRefused(start + "KC4", 1, "6 cells"));
  EXPECT_TRUE(IsRefused(start + "KCz", 1, "'z'"));
}

TEST(GnomeCode, IsToldFromAComment) {
  const std::string code(Trim(Text("plain-gnome-code.txt")));
  EXPECT_EQ(Outline("#comment\n" + code + "\n#####################\n" + code), "pp");
  EXPECT_TRUE(IsRefused(code.substr(0, code.size() - 1), 1, "does not add up"));
}

TEST(Csv, AQuotedFieldMayHaveLineBreaks) {
  const std::vector<Record> records =
      ReadText("id,puzzle,title\n1," + puzzle + ",\"a\nb\nc\"\n2," + other + ",d\nwords\n");
  ASSERT_EQ(Outline(records), "po[6]");
  EXPECT_EQ(records[0].position.title, "a b c");
  EXPECT_EQ(Outline("note,puzzle\nx," + puzzle + "\n\"a\nb\"," + other + "\nwords\n"), "po[5]");
}

TEST(Csv, AQuoteThatIsNeverClosedHidesNoPuzzle) {
  EXPECT_EQ(Outline("puzzle,title\n" + puzzle + ",5\" square\n" + other.substr(1) + ",\n" + other +
                    ",\nwords\n"),
            "p[3]o[5]");
}

TEST(Csv, ALineBreakBeforeThePuzzleLeavesTheColumnsAsTheyAre) {
  EXPECT_EQ(Only("title,puzzle\n\"two\nlines\"," + puzzle).title, "two lines");
  EXPECT_EQ(Only("title,notes,puzzle\nMine,\"a,\n\"\"b\"\"\"," + puzzle).title, "Mine");
  EXPECT_EQ(Only("title,puzzle\n5\" grid," + puzzle).title, "5\" grid");
  EXPECT_EQ(Only("title,puzzle\n\"slip," + puzzle).title, "slip");
}

TEST(Csv, AFieldMayHoldADrawnGrid) {
  const std::string table = "title,puzzle\na," + other + "\nb,\"" + Rows(puzzle) + "\"\nc," + other;
  const std::vector<Record> records = ReadText(table);
  ASSERT_EQ(Outline(records), "opo");
  EXPECT_EQ(records[1].position.title, "b");
  EXPECT_EQ(Outline("title,puzzle\nb,\"" + Rows(puzzle).substr(10) + "\"\nc," + other), "[2]o");
  EXPECT_EQ(Outline("title,puzzle\nb,\"no\npuzzle\"\nc," + other), "[2]o");
}

TEST(Csv, AnOpenQuoteHidesNeitherARowNorAGrid) {
  EXPECT_EQ(Outline("title,puzzle\n\"a," + puzzle + "\nb," + other + "\n\"c\"," + puzzle), "pop");
  EXPECT_EQ(Outline("title,puzzle\n\"a," + puzzle + "\n\"b\"," + other), "po");
  EXPECT_EQ(Outline("title,puzzle\n\"a," + puzzle + '\n' + Rows(other)), "po");
}

TEST(Csv, EveryRowUnderAHeaderIsAnswered) {
  const std::string last = "\nWed," + other;
  EXPECT_EQ(Outline("title,puzzle\n#1," + puzzle + "\n\"#2 Tue\"," + puzzle + last), "ppo");
  EXPECT_EQ(Outline("title,puzzle\n# Mon," + puzzle + last), "o");
  for (const std::string row : {"Mon,", "a,TBD", "1,", "1,12"}) {
    EXPECT_EQ(Outline("title,puzzle\n" + row + last), "[2]o") << row;
  }
  EXPECT_EQ(Outline("Sudoku,,\nBy Ann,,\n" + puzzle), "p");
}

TEST(Csv, ATitleWithACommaIsNoHeader) {
  EXPECT_EQ(Only("Sudoku, hard\n" + puzzle).title, "Sudoku, hard");
  EXPECT_EQ(Only("Puzzles, hard\n" + puzzle + " # Mine").title, "Mine");
}

TEST(Titles, AreCutAtTheirLimitAndNoSooner) {
  EXPECT_EQ(Only(std::string(300, 't') + "\n" + puzzle).title.size(), 200U);
  EXPECT_EQ(Only(std::string(199, 't') + "é\n" + puzzle).title, std::string(199, 't'));
}

}  // namespace
}  // namespace qd::sudoku::sample
