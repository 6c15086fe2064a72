#include <gmock/gmock.h>

#include "cli/sudoku/records.h"
#include "sudoku/formats/writer.h"
#include "sudoku/generator/generator.h"
#include "sudoku/solver/solver.h"
#include "support/program.h"

namespace qd::cli {
namespace {

using namespace sudoku;
using test::Outcome;
using test::RunQuadrille;
using testing::HasSubstr;
using testing::ThrowsMessage;

class SudokuSolve : public testing::Test {
 public:
  Random random{11};
  const Grid solved = RandomSolution(random);
  const Grid givens = RemoveGivens(solved, random, Symmetry::None);
  const std::string puzzle = givens.ToLine();
  const std::string solution = solved.ToLine() + '\n';
  const std::string empty = Grid().ToLine();
  const std::string clash = "5.5" + empty.substr(3);
  test::TempFolder folder;
};

TEST_F(SudokuSolve, TakesFilesArgumentsAndStdinInOrder) {
  const std::string file = folder.Write("a.txt", "\xef\xbb\xbf" + puzzle + "\r\n");
  const Outcome outcome = RunQuadrille({"sudoku", "solve", file, "-", puzzle}, empty);
  EXPECT_EQ(outcome.out, solution + "multiple\n" + solution);
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(RunQuadrille({"sudoku", "solve"}, puzzle).status, 0);
}

TEST_F(SudokuSolve, ABadRecordCostsOnlyItsOwnAnswer) {
  const std::string file =
      folder.Write("a.txt", puzzle + '\n' + puzzle.substr(1) + "\n\n" + clash + '\n' + puzzle);
  const Outcome outcome = RunQuadrille({"sudoku", "solve", file});
  EXPECT_EQ(outcome.out, solution + "invalid\nnone\n" + solution);
  EXPECT_THAT(test::Lines(outcome.err),
              testing::ElementsAre(testing::StartsWith(file + ":2: "),
                                   file + ":4: the givens clash at r1c1 and r1c3"));
  EXPECT_EQ(outcome.status, 1);
}

TEST_F(SudokuSolve, TellsAnUnreadableFileFromAMistypedPuzzle) {
  const std::string missing = folder.Path("2024-01-01.txt");
  const Outcome outcome =
      RunQuadrille({"sudoku", "solve", missing, folder.Path(), puzzle.substr(1), puzzle});
  EXPECT_EQ(outcome.out, "invalid\n" + solution);
  EXPECT_THAT(outcome.err, HasSubstr(missing + ": cannot be read: No such file"));
  EXPECT_THAT(outcome.err, HasSubstr(folder.Path() + ": cannot be read: Is a directory"));
  EXPECT_THAT(outcome.err, HasSubstr("argument 3:1: "));
  EXPECT_EQ(outcome.status, 1);
}

TEST_F(SudokuSolve, HoldsAConversation) {
  for (const char* threads : {"1", "3"}) {
    test::Program program({"sudoku", "solve", "--threads", threads});
    program.Send(puzzle + '\n');
    EXPECT_EQ(program.ReadUntil("\n"), solution);
    program.Send("nonsense\n");
    EXPECT_EQ(program.ReadUntil("\n"), "invalid\n");
    program.Send(PrettyGrid(givens));
    EXPECT_EQ(program.ReadUntil("\n"), solution);
    EXPECT_EQ(program.Finish().out, "");
  }
}

TEST_F(SudokuSolve, AnswersAnArgumentBeforeItWaitsForStdin) {
  test::Program program({"sudoku", "solve", puzzle, "-"});
  EXPECT_EQ(program.ReadUntil("\n"), solution);
}

TEST_F(SudokuSolve, FirstGivesTheSameSolutionsOnAnyThreadsAndPath) {
  std::string input;
  std::string expected;
  for (int index = 0; index < 2000; ++index) {
    Grid grid = RandomSolution(random);
    for (int blanks = 0; blanks < 70; ++blanks) grid.Set(Cell(random.Below(cellCount)), 0);
    input += index % 700 == 699 ? "1234567\n" : grid.ToLine() + '\n';
    expected += index % 700 == 699 ? "invalid\n" : Solve(grid).solution.ToLine() + '\n';
  }
  EXPECT_EQ(RunQuadrille({"sudoku", "solve", "--first", "--threads", "1"}, input).out, expected);
  EXPECT_EQ(RunQuadrille({"sudoku", "solve", "--first", "--threads", "4", folder.Write("a", input)},
                         "", {"QUADRILLE_SIMD=portable"})
                .out,
            expected);
}

TEST_F(SudokuSolve, PrintsJsonOrADrawing) {
  EXPECT_EQ(RunQuadrille({"sudoku", "solve", "--json", puzzle, empty, clash, puzzle + "1"}).out,
            R"({"puzzle": ")" + puzzle + R"(", "solution": ")" + solved.ToLine() + R"("}
{"error": "multiple"}
{"error": "none"}
{"error": "invalid"}
)");
  EXPECT_EQ(RunQuadrille({"sudoku", "solve", "--pretty", puzzle}).out, PrettyGrid(solved));
  EXPECT_EQ(RunQuadrille({"sudoku", "solve", "--pretty", "--json", puzzle}).status, 2);
}

TEST_F(SudokuSolve, RefusesAnUnknownVectorPath) {
  const Outcome outcome = RunQuadrille({"sudoku", "solve", puzzle}, "", {"QUADRILLE_SIMD=mmx"});
  EXPECT_THAT(outcome.err, HasSubstr("avx512, avx2 or portable, not 'mmx'"));
  EXPECT_EQ(outcome.status, 2);
}

TEST_F(SudokuSolve, ToCountAnyNumberIsAnAnswer) {
  const Outcome outcome = RunQuadrille({"sudoku", "count", "--limit", "250", puzzle, empty, clash});
  EXPECT_EQ(outcome.out, "1\n250\n0\n");
  EXPECT_THAT(outcome.err, HasSubstr("r1c1 and r1c3"));
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(RunQuadrille({"sudoku", "count", "--json", puzzle}).out,
            R"({"puzzle": ")" + puzzle + "\", \"count\": 1}\n");
  EXPECT_EQ(RunQuadrille({"sudoku", "count", "--limit", "0", puzzle}).status, 2);
}

TEST_F(SudokuSolve, OnePuzzleIsPickedFromACollection) {
  const std::string file = folder.Write("a.txt", empty + "\n" + clash.substr(1) + '\n' + puzzle);
  EXPECT_EQ(ReadNthPuzzle({file}, 3).position.givens, givens);
  const auto failsWith = [](const std::string& words) {
    return ThrowsMessage<std::runtime_error>(HasSubstr(words));
  };
  EXPECT_THAT([&] { ReadNthPuzzle({file}, 2); }, failsWith("a.txt:2: "));
  EXPECT_THAT([&] { ReadNthPuzzle({file}, 4); }, failsWith("holds 3 puzzles"));
  EXPECT_THAT([&] { ReadNthPuzzle({folder.Write("b", "")}, 1); }, failsWith("holds no puzzle"));
}

}  // namespace
}  // namespace qd::cli
