// `sudoku convert` and `sudoku print`.
#include <gtest/gtest.h>

#include <filesystem>

#include "support/paths.h"
#include "support/pdf.h"
#include "support/program.h"

namespace qd::test {
namespace {

const std::string puzzle =
    "...2.4.18.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.92.8.3...\n";

bool Has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

TEST(Convert, GoesThroughEveryFormatAndBack) {
  for (const char* format : {"line", "sdm", "sdk", "ss", "grid", "csv", "opensudoku"}) {
    const Outcome there = RunQuadrille({"sudoku", "convert", "--to", format}, puzzle + puzzle);
    EXPECT_EQ(there.status, 0);
    EXPECT_EQ(RunQuadrille({"sudoku", "convert", "--to", "line"}, there.out).out, puzzle + puzzle);
  }
}

TEST(Convert, ABadRecordCostsOnlyItsOwnLine) {
  const Outcome outcome =
      RunQuadrille({"sudoku", "convert", "--to", "line"}, puzzle + puzzle.substr(1) + puzzle);
  EXPECT_EQ(outcome.out, puzzle + "invalid\n" + puzzle);
  EXPECT_EQ(outcome.err, "stdin:2: the puzzle has 80 cells, not 81\n");
  EXPECT_EQ(outcome.status, 1);
}

TEST(Convert, LeavesABadRecordOutOfXml) {
  const Outcome outcome =
      RunQuadrille({"sudoku", "convert", "--to", "opensudoku"}, puzzle + "oops\n");
  EXPECT_EQ(outcome.out, RunQuadrille({"sudoku", "convert", "--to", "opensudoku"}, puzzle).out);
  EXPECT_EQ(outcome.status, 1);
}

TEST(Convert, TakesAListOrALinkAsOneArgument) {
  std::string list = "[";
  for (const char cell : puzzle.substr(0, 81)) list += {cell == '.' ? '0' : cell, ','};
  list.back() = ']';
  EXPECT_EQ(RunQuadrille({"sudoku", "convert", "--to", "line", list}).out, puzzle);
  EXPECT_TRUE(
      Has(RunQuadrille({"sudoku", "convert", "--to", "line", "https://example.org/jigsaw.htm?bd=1"})
              .err,
          "argument 1:1: this is a jigsaw"));
}

TEST(Convert, SaysThatAnInputIsEmpty) {
  const Outcome outcome = RunQuadrille({"sudoku", "convert", "--to", "line"}, "\n");
  EXPECT_EQ(outcome.err, "stdin holds no puzzle\n");
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.status, 0);
}

TEST(Convert, NeedsAKnownFormat) {
  EXPECT_EQ(RunQuadrille({"sudoku", "convert"}).status, 2);
  EXPECT_EQ(RunQuadrille({"sudoku", "convert", "--to", "doc"}).status, 2);
}

TEST(Convert, HoldsAConversation) {
  Program program({"sudoku", "convert", "--to", "line"});
  program.Send(puzzle);
  EXPECT_EQ(program.ReadUntil("\n"), puzzle);
  program.Send("nonsense\n");
  EXPECT_EQ(program.ReadUntil("\n"), "invalid\n");
  program.Send(ReadFile(SourcePath("tests/sudoku/formats/samples/plain-bars.ss")));
  EXPECT_EQ(program.ReadUntil("\n"), puzzle);
}

class PrintBooklet : public testing::Test {
 protected:
  Outcome Run(Strings arguments, std::string_view input = {}) const {
    arguments.insert(arguments.begin(), {"sudoku", "print", "-o", path_});
    return RunQuadrille(arguments, input, {"DISPLAY="});
  }

  /// How many pages are that wide, in points.
  int PagesOf(std::string_view width) const {
    const std::string pdf = ReadFile(path_);
    const std::string box = "/MediaBox [ 0 0 " + std::string(width);
    int count = 0;
    for (std::size_t at = pdf.find(box); at != std::string::npos; at = pdf.find(box, at + 1))
      ++count;
    return count;
  }

  const TempFolder folder_;
  const std::string path_ = folder_.Path("book.pdf");
};

TEST_F(PrintBooklet, SaysOnceThatAnInputIsEmpty) {
  EXPECT_EQ(Run({"-"}).err, "quadrille: the input has no puzzle to print\n");
  EXPECT_EQ(Run({"-", puzzle}).err, "stdin holds no puzzle\n");
}

TEST_F(PrintBooklet, MakesABookletOfNewPuzzles) {
  EXPECT_EQ(Run({"-n", "3", "--level", "easy", "--per-page", "2", "--solutions"}).status, 0);
  EXPECT_EQ(PagesOf("595"), 3);
  EXPECT_EQ(Run({"--paper", "letter"}).status, 0);
  EXPECT_EQ(PagesOf("612 792"), 1);
}

TEST_F(PrintBooklet, PrintsVariantsThatAreGivenOrNew) {
  EXPECT_EQ(Run({"--size", "6", "--rules", "killer", "--pupils", "2"}).status, 0);
  EXPECT_EQ(PagesOf("595"), 2);
  EXPECT_TRUE(Has(TextOfPdf(ReadFile(path_), 1), "The digits in a cage"));
  EXPECT_EQ(Run({"-"}, RunQuadrille({"sudoku", "generate", "--rules", "thermo"}).out).status, 0);
  EXPECT_TRUE(Has(TextOfPdf(ReadFile(path_), 0), "Thermometer"));
  EXPECT_EQ(Run({"--rules", "nonsense"}).status, 2);
  EXPECT_EQ(Run({"-", "--size", "6"}, puzzle).status, 2);
}

TEST_F(PrintBooklet, TakesSomeOrAllOfItsInput) {
  const std::string input = folder_.Write("in.txt", puzzle + puzzle + puzzle);
  EXPECT_EQ(Run({input, "--per-page", "1", "-n", "2"}).status, 0);
  EXPECT_EQ(PagesOf("595"), 2);
  EXPECT_EQ(Run({"--per-page", "1"}, puzzle + puzzle + puzzle).status, 0);
  EXPECT_EQ(PagesOf("595"), 3);
}

TEST_F(PrintBooklet, MakesAWorksheetForEachPupil) {
  EXPECT_EQ(Run({"--pupils", "3", "--per-page", "2", "--level", "Medium, beginner"}).status, 0);
  EXPECT_EQ(PagesOf("595"), 3);
  const std::string last = TextOfPdf(ReadFile(path_), 2);
  EXPECT_TRUE(Has(last, "Sheet 3") && Has(last, "Beginner") && Has(last, "Medium")) << last;

  EXPECT_EQ(Run({"--worksheet"}).status, 0);
  const std::string only = TextOfPdf(ReadFile(path_), 0);
  EXPECT_TRUE(Has(only, "Name") && Has(only, "Beginner") && Has(only, "Easy")) << only;

  EXPECT_TRUE(Has(Run({"-", "--pupils", "2"}, puzzle).err, "needs 8 puzzles"));
  EXPECT_EQ(Run({"--pupils", "2", "-n", "8"}).status, 2);
  EXPECT_EQ(Run({"--level", "easy,"}).status, 2);
  EXPECT_TRUE(Has(Run({"--level", "easy,tough"}).err, "not 'tough'"));
}

TEST_F(PrintBooklet, FindsABadOutputPathBeforeItReadsAnything) {
  for (const std::string& path :
       {folder_.Path("no/book.pdf"), folder_.Path(), folder_.Write("file", "") + "/book.pdf",
        folder_.Path(std::string(300, 'a'))}) {
    const Outcome outcome = RunQuadrille({"sudoku", "print", "-", "-o", path}, "bad\n" + puzzle);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(Has(outcome.err, path) && !Has(outcome.err, "stdin:1")) << outcome.err;
  }
}

TEST_F(PrintBooklet, ReportsBadPuzzlesAndPrintsTheRest) {
  const Outcome outcome = Run({"-", "--per-page", "1"}, puzzle + "bad\n" + std::string(81, '.'));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(Has(outcome.err, "stdin:2: ") && Has(outcome.err, "stdin:3: ")) << outcome.err;
  EXPECT_EQ(PagesOf("595"), 2);
}

TEST_F(PrintBooklet, LeavesAnExistingFileWhenItFails) {
  folder_.Write("book.pdf", puzzle);
  EXPECT_EQ(Run({"-"}, "no puzzle here\n").status, 1);
  EXPECT_EQ(Run({folder_.Path("missing.txt")}).status, 1);
  EXPECT_TRUE(Has(Run({"-", "--level", "extreme"}, puzzle).err, "no extreme puzzle"));
  EXPECT_EQ(Run({"--per-page", "3"}).status, 2);
  EXPECT_EQ(Run({path_}).status, 2);
  EXPECT_EQ(ReadFile(path_), puzzle);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.Path()), {}), 1);

  const Outcome nowhere = RunQuadrille({"sudoku", "print", "-o", folder_.Path("no/book.pdf")});
  EXPECT_EQ(nowhere.status, 1);
  EXPECT_TRUE(Has(nowhere.err, "No such file or directory")) << nowhere.err;
}

}  // namespace
}  // namespace qd::test
