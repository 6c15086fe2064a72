#include <gtest/gtest.h>

#include "common/text.h"
#include "sudoku/generator/graded.h"
#include "sudoku/solver/solver.h"
#include "support/program.h"
#include "support/symmetry.h"

namespace qd::test {
namespace {

using sudoku::Grid;

const std::string xyWing =
    "..4.65...7......693..98.....8....4.6.7.....2.2.3....7.....32..794......8...54.6..";

Outcome RunGenerate(Strings options) {
  options.insert(options.begin(), {"sudoku", "generate"});
  return RunQuadrille(options);
}

TEST(RateCommand, AnswersEachLine) {
  const std::string blank(81, '.');
  const std::string full = sudoku::Solve(Grid::FromLine(xyWing)).solution.ToLine();
  const Outcome outcome = RunQuadrille(
      {"sudoku", "rate"}, xyWing + '\n' + blank + "\n55" + blank.substr(2) + '\n' + full + '\n');
  EXPECT_EQ(Lines(outcome.out), (Strings{xyWing + " 4.2 hard xy-wing", "multiple", "none",
                                         full + " 0.0 beginner none"}));
  EXPECT_EQ(outcome.status, 1);
}

TEST(RateCommand, WritesJson) {
  const Outcome outcome = RunQuadrille({"sudoku", "rate", "--json", xyWing});
  EXPECT_EQ(outcome.out, R"({"puzzle":")" + xyWing +
                             R"(","rating":4.2,"level":"hard","technique":"xy-wing"})" + '\n');
  EXPECT_EQ(outcome.status, 0);
}

TEST(GenerateCommand, RepeatsItselfForASeedWhateverTheThreads) {
  for (Strings options : {Strings{"-n", "300"}, Strings{"-n", "8", "--level", "medium"}}) {
    options.insert(options.end(), {"--seed", "9", "--threads", "1"});
    const Outcome alone = RunGenerate(options);
    options.back() = "3";
    EXPECT_EQ(RunGenerate(options).out, alone.out);
    EXPECT_EQ(std::to_string(Lines(alone.out).size()), options[1]);
  }
}

TEST(GenerateCommand, IsRotationalUnlessOnlyMinimalIsAsked) {
  const auto isRotational = [](const Strings& options) {
    const Grid puzzle = Grid::FromLine(Trim(RunGenerate(options).out));
    return HasSymmetry(puzzle.Filled(), sudoku::Symmetry::Rotational);
  };
  EXPECT_TRUE(isRotational({"--seed", "1"}));
  EXPECT_FALSE(isRotational({"--seed", "1", "--minimal"}));
  EXPECT_TRUE(isRotational({"--seed", "1", "--minimal", "--symmetry", "rotational"}));
}

TEST(GenerateCommand, StartsWithThePuzzleOfAGameWithThatSeed) {
  const Grid puzzle = sudoku::Generate({sudoku::Level::Hard}, 5);
  EXPECT_EQ(RunGenerate({"--level", "hard", "--seed", "5", "--json"}).out,
            R"({"puzzle":")" + puzzle.ToLine() + "\"}\n");
}

TEST(GenerateCommand, SaysSoIfAnEasierTechniqueWouldDo) {
  EXPECT_EQ(RunGenerate({"--technique", "swordfish", "--seed", "1"}).err, "");
  const Outcome outcome = RunGenerate({"--technique", "dual-two-string-kite", "--seed", "1"});
  EXPECT_NE(outcome.err.find("easier technique"), std::string::npos);
  EXPECT_EQ(outcome.status, 0);
}

TEST(GenerateCommand, RefusesAnImpossibleWishAsWrongUsage) {
  for (const Strings& options :
       {Strings{"--level", "easy", "--technique", "x-wing"},
        Strings{"--level", "beginner", "--minimal"}, Strings{"--technique", "guess"}}) {
    const Outcome outcome = RunGenerate(options);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_NE(outcome.err, "");
  }
}

}  // namespace
}  // namespace qd::test
