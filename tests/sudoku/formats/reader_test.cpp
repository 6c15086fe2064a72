#include "sample.h"
#include "sudoku/formats/limits.h"

namespace qd::sudoku::sample {
namespace {

class Streaming : public testing::Test {
 protected:
  std::string After(std::string_view bytes) {
    reader_.Feed(bytes);
    return Outline(records_);
  }
  std::string AfterPause() {
    reader_.Pause();
    return Outline(records_);
  }

  std::vector<Record> records_;
  Reader reader_{[this](const Record& record) { records_.push_back(record); }};
};

TEST_F(Streaming, ALineIsHandedOutWithItsBreak) {
  EXPECT_EQ(After(puzzle), "");
  EXPECT_EQ(After("\r"), "p");
  EXPECT_EQ(After('\n' + other + '\n'), "po");
  EXPECT_EQ(After(puzzle.substr(1) + '\n'), "po[3]");
  EXPECT_EQ(After(puzzle + "\r\n" + other + "\n" + puzzle + " x\nbad\n"), "po[3]pop");
  EXPECT_EQ(AfterPause(), "po[3]pop[7]");
}

TEST(Reader, ATitleInAngleBracketsIsNoDocument) {
  for (const std::string title : {"<Easy puzzles>", "<title>", "<b>Mine</b>"}) {
    EXPECT_EQ(Outline(title + '\n' + puzzle + '\n' + other + '\n'), "po") << title;
  }
}

TEST(Reader, PunctuationAmongOneLinePuzzlesIsABadRecord) {
  for (const std::string line : {"{", "}", "[]", "|", ":"}) {
    EXPECT_EQ(Outline(puzzle + '\n' + line + '\n' + other + '\n'), "p[2]o") << line;
  }
  EXPECT_EQ(Outline(puzzle + "\n,,,\n" + other + "\n```\n"), "po");
}

TEST_F(Streaming, AGridIsHandedOutAtAPauseOnceItIsWhole) {
  After(Rows(puzzle, 0, 5));
  EXPECT_EQ(AfterPause(), "");
  After(Rows(puzzle, 5));
  EXPECT_EQ(AfterPause(), "p");
  After('\n' + Rows(solution) + '\n' + Rows(other));
  EXPECT_EQ(AfterPause(), "po");
}

TEST_F(Streaming, AGridWithAnEmptyRowOfFieldsIsHandedOutAtAPauseToo) {
  After(Text("plain-table.csv"));
  EXPECT_EQ(AfterPause(), "p");
}

TEST_F(Streaming, AnObjectIsHandedOutWithItsLine) {
  EXPECT_EQ(After("{\"puzzle\": \"" + puzzle + "\"}\n"), "p");
}

TEST_F(Streaming, ALongLineIsRefusedAtOnceAndCostsOnlyItself) {
  const std::string longest = puzzle + std::string(formats::maxLineBytes - cellCount, ' ');
  EXPECT_EQ(After(longest + '\n' + longest), "p");
  EXPECT_EQ(After(" "), "p[2]");
  EXPECT_NE(records_[1].error.find("64 KiB"), std::string::npos);
  EXPECT_EQ(After(puzzle + '\n' + other + '\n'), "p[2]o");
}

TEST(Reader, NamesFilesThatAreNotText) {
  EXPECT_TRUE(IsRefused("PK\3\4" + puzzle, 1, "zip archive"));
  EXPECT_TRUE(IsRefused("%PDF-1.5\n" + puzzle, 1, "PDF"));
  EXPECT_TRUE(IsRefused(std::string(10, '\0'), 1, "binary"));
  EXPECT_TRUE(IsRefused("data" + std::string(100'000, '\0'), 1, "binary"));
}

TEST(Reader, WordsAloneAreOneFaultAndNothingIsNone) {
  EXPECT_TRUE(IsRefused("\nhello\nthere\n", 2, "'hello' is not a puzzle"));
  EXPECT_TRUE(IsRefused("12", 1, "2 cells"));
  EXPECT_EQ(Outline(""), "");
  EXPECT_EQ(Outline("\ufeff"), "");
  EXPECT_EQ(Outline("\n# only a comment\n"), "");
}

TEST(Reader, DecodesPairsAndLoneHalvesOfUtf16) {
  std::string text("\xff\xfe\x3d\xd8\x00\xde\x3d\xd8!\0\n\0", 12);
  for (const char cell : puzzle) text += {cell, '\0'};
  EXPECT_EQ(Only(text).title, "😀\ufffd!");
}

TEST(ReadFile, ReadsALargeCollectionAndNamesAMissingFile) {
  const test::TempFolder folder;
  std::string text;
  for (int i = 0; i < 50'000; ++i) text += puzzle + '\n';
  const std::vector<Record> records = ReadFile(folder.Write("many.txt", text));
  ASSERT_EQ(records.size(), 50'000U);
  EXPECT_EQ(records.back().line, 50'000);
  EXPECT_EQ(records.back().position.givens.ToLine(), puzzle);
  EXPECT_THROW(ReadFile(folder.Path()), std::runtime_error);
  try {
    ReadFile(folder.Path("none"));
    ADD_FAILURE();
  } catch (const std::runtime_error& error) {
    EXPECT_TRUE(std::string_view(error.what()).ends_with("none': No such file or directory"));
  }
}

TEST(Reader, BadRowsUnderAHeaderKeepTheirOrder) {
  EXPECT_EQ(Outline("puzzle,solution\noops\n" + Rows(puzzle, 0, 1)), "[2][3]");
}

TEST(Reader, ATitleMayLookLikeAGrid) {
  for (const std::string& title : {other, Replaced(other, ".", "o")}) {
    EXPECT_EQ(Outline("puzzle,solution,title\n" + puzzle + ",," + title), "p");
  }
  EXPECT_EQ(Only(puzzle + ",," + solution).solution, Grid::FromLine(solution));
}

TEST(Reader, APuzzleWithAnUnknownBlankIsNeverATitle) {
  for (const std::string blank : {"?", "O", "o", "n", "\u00a4"}) {
    EXPECT_EQ(Outline(Replaced(puzzle, ".", blank) + '\n' + other), "[1]o") << blank;
    EXPECT_EQ(Outline(Replaced(puzzle, ".", blank) + ',' + solution), "[1]") << blank;
    const std::string grid = Replaced(Rows(puzzle), ".", blank);
    EXPECT_EQ(Outline(Rows(other) + '\n' + grid + '\n' + Rows(other)), "o[11]o") << blank;
    EXPECT_TRUE(IsRefused(grid, 1, "'" + blank + "'"));
  }
}

}  // namespace
}  // namespace qd::sudoku::sample
