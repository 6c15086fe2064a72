#include "sudoku/coach/coach.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "coach/audit.h"
#include "coach/library_case.h"
#include "sketch.h"
#include "sudoku/coach/wording.h"
#include "sudoku/generator/generator.h"
#include "sudoku/solver/solver.h"
#include "support/files.h"
#include "support/paths.h"

namespace qd::sudoku {
namespace {

Grid Puzzle(int seed) {
  Random random(seed);
  return MakePuzzle(random, Symmetry::None, true);
}

/// The first generated position whose easiest step is of this family.
Position Needing(Family family) {
  for (int seed = 0;; ++seed) {
    const Grid puzzle = Puzzle(seed);
    CandidateState state(puzzle);
    for (const Step& step : Explain({.givens = puzzle})) {
      if (step.technique->family == family) return PositionOf(state);
      state.Apply(step);
    }
  }
}

TEST(Coach, ExplainsGeneratedPuzzlesToTheEndWithNoWrongStep) {
  std::set<std::string_view> used;
  for (int seed = 0; seed < 400; ++seed) {
    const Grid puzzle = Puzzle(seed);
    const Grid solution = Solve(puzzle).solution;
    CandidateState state(puzzle);
    for (const Step& step : Explain({.givens = puzzle})) {
      ASSERT_EQ(Fault(step, state, solution), "") << puzzle.ToLine() << ' ' << step.text;
      ASSERT_FALSE(step.technique->onRequest);
      used.insert(step.technique->name);
      state.Apply(step);
    }
    ASSERT_EQ(state.Values(), solution);
  }
  EXPECT_GE(used.size(), 35U);
  EXPECT_TRUE(used.contains("bug-plus-1"));
}

TEST(Coach, ListsEachResultOfATechniqueOnceAndNoneIsWrong) {
  for (const Family family : {Family::Wings, Family::Uniqueness, Family::Chains}) {
    const Position position = Needing(family);
    const CandidateState state(position);
    const Grid solution = Solve(position.givens).solution;
    for (const Technique& technique : AllTechniques()) {
      if (technique.family == Family::Forcing) continue;
      SCOPED_TRACE(technique.name);
      const std::vector<Step> steps = AllSteps(position, technique);
      std::set<std::string> results;
      for (const Step& step : steps) {
        ASSERT_EQ(Fault(step, state, solution), "") << step.text;
        ASSERT_TRUE(results.insert(Result(step)).second) << step.text;
      }
      EXPECT_EQ(NextStep(position, technique).has_value(), !steps.empty());
    }
  }
}

TEST(Coach, TakesASingleWheneverThereIsOne) {
  for (int seed = 0; seed < 30; ++seed) {
    CandidateState state(Puzzle(seed));
    while (const std::optional<Step> step = NextStep(state, Uniqueness::Proven)) {
      if (step->technique->family != Family::Singles) {
        ASSERT_TRUE(state.CellsWithCount(1).Empty());
        ASSERT_FALSE(NextStep(state, *FindTechnique("hidden-single")));
      }
      state.Apply(*step);
    }
  }
}

TEST(Coach, TakesTheSameStepsWithoutWords) {
  for (int seed = 0; seed < 20; ++seed) {
    CandidateState state(Puzzle(seed));
    while (const std::optional<Step> step = NextStep(state, Uniqueness::Proven)) {
      const Step bare{step->technique, step->placements, step->eliminations};
      ASSERT_EQ(NextBareStep(state, Uniqueness::Proven), bare);
      state.Apply(bare);
    }
  }
}

TEST(Coach, BuildsOnTheNotesAndFillsInWhereThereAreNone) {
  Position position = Needing(Family::Intersections);
  const Step step = NextStep(position).value();
  position.notes = CandidateGrid();
  EXPECT_EQ(NextStep(position), step);

  for (const Candidate removed : step.eliminations) {
    (*position.notes)[removed.cell] = ~DigitSet{removed.digit};
  }
  EXPECT_NE(NextStep(position).value().eliminations, step.eliminations);
}

TEST(Coach, FindsNothingAfterAMistakeOrOnAFullBoard) {
  const Grid puzzle = Puzzle(1);
  const Grid solution = Solve(puzzle).solution;
  const Cell cell = CandidateState(puzzle).CellsWithCount(3).First();
  const DigitSet wrong = puzzle.Candidates()[cell] - DigitSet{solution[cell]};
  Position entered{.givens = puzzle};
  entered.entries.Set(cell, wrong.First());
  Position noted{.givens = puzzle, .notes = CandidateGrid()};
  (*noted.notes)[cell] = wrong;
  for (const Position& position : {entered, noted}) {
    EXPECT_TRUE(IsSpoilt(position));
    EXPECT_FALSE(NextStep(position));
    EXPECT_TRUE(Explain(position).empty());
    EXPECT_TRUE(AllSteps(position, *FindTechnique("hidden-single")).empty());
  }
  EXPECT_FALSE(IsSpoilt({.givens = solution}));
  EXPECT_FALSE(NextStep(Position{.givens = solution}));
}

TEST(Coach, UsesUniquenessOnlyWithOneSolution) {
  const Position position = Sketch("r1c14=12 r2c1=12");
  const Technique& rectangle = *FindTechnique("unique-rectangle-1");
  EXPECT_TRUE(NextStep(CandidateState(position), rectangle));
  EXPECT_FALSE(NextStep(position, rectangle));
  EXPECT_TRUE(AllSteps(position, rectangle).empty());
  const CandidateState state(Needing(Family::Uniqueness));
  EXPECT_FALSE(NextStep(state, Uniqueness::Unknown).value().technique->NeedsUniqueness());
}

TEST(Coach, StopsWhereSeveralSolutionsPartAndLosesNone) {
  const Grid puzzle = Grid::FromLine(
      "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.");
  CandidateState state(puzzle);
  for (const Step& step : Explain({.givens = puzzle})) {
    for (const Candidate removed : step.eliminations) {
      Grid tried = puzzle;
      tried.Set(removed.cell, removed.digit);
      EXPECT_EQ(Solve(tried).count, Solutions::None) << step.text;
    }
    state.Apply(step);
  }
  EXPECT_EQ(CountSolutions(state.Values(), 10), 5);
}

TEST(Coach, StopsWhenCancelled) {
  CancelSource source;
  source.Cancel();
  const Position position{.givens = Puzzle(1)};
  const CancelToken cancel(source);
  EXPECT_THROW(NextStep(position, cancel), Cancelled);
  EXPECT_THROW(Explain(position, cancel), Cancelled);
  EXPECT_THROW(AllSteps(position, *FindTechnique("aic"), cancel), Cancelled);
}

TEST(Coach, FindsTheStepsOfTheHodokuLibrary) {
  const auto path = test::PublicDataPath("sudoku/techniques.txt");
  if (!path) GTEST_SKIP() << "no public data";

  for (const std::string& line : test::Lines(test::ReadFile(*path))) {
    const LibraryCase example = LibraryCase::Parse(line);
    const std::vector<Step> steps = AllSteps(example.position, *example.technique);
    const auto matches = [&](const Step& step) { return example.Matches(step); };
    EXPECT_TRUE(example.mustFail ? steps.empty() : std::any_of(steps.begin(), steps.end(), matches))
        << line;
  }
}

TEST(Audit, NoticesEachKindOfFault) {
  const Grid puzzle = Puzzle(1);
  const Grid solution = Solve(puzzle).solution;
  const CandidateState state(puzzle);
  const Step good = NextStep(state, Uniqueness::Proven).value();
  ASSERT_EQ(Fault(good, state, solution), "");
  const Candidate truth = good.placements.at(0);
  Step step = good;
  step.eliminations = {truth};
  EXPECT_EQ(Fault(step, state, solution), "it removes a true digit");
  step.placements = {{truth.cell, truth.digit % 9 + 1}};
  EXPECT_EQ(Fault(step, state, solution), "it places a wrong digit");
  EXPECT_EQ(Fault({}, state, solution), "it changes nothing");
  step = good;
  step.area = CellSet::All();
  EXPECT_EQ(Fault(step, state, solution), "its area is not a house at most");
  step = good;
  step.nudge = good.parts[0].text;
  EXPECT_EQ(Fault(step, state, solution), "its second stage gives the result away");
  step.parts[1].text = good.text;
  EXPECT_NE(Fault(step, state, solution).find("sentence"), std::string::npos);
}

TEST(CandidateState, KeepsItsTwoViewsAlike) {
  CandidateState state(Puzzle(2));
  while (const std::optional<Step> step = NextStep(state, Uniqueness::Proven)) {
    state.Apply(*step);
    for (const Cell cell : CellSet::All()) {
      ASSERT_EQ(state.Within({cell}).Digits(), state.Digits(cell));
      ASSERT_EQ(state.CellsWithCount(2).Has(cell), state.Digits(cell).Size() == 2);
    }
    ASSERT_EQ(CandidateState(PositionOf(state)), state);
  }
}

TEST(Wording, GroupsDigitsThatLeaveTheSameCells) {
  const Effect effect = SketchEffect("r1c12-47 r3c3-5 r9c9:1");
  EXPECT_EQ(
      Result({.placements = effect.placements.List(), .eliminations = effect.eliminations.List()}),
      "Put 1 in r9c9. Remove 4 and 7 from r1c1 and r1c2; 5 from r3c3.");
}

TEST(Wording, AChainStartsWhereTheFirstStageOfItsHintPoints) {
  const Grid puzzle = Grid::FromLine(
      "..3.5.4..7...6.....5.8...6.5....3..4.1..7..8.2..4....7.4...8.5.....4...9..6.1.2..");
  int chains = 0;
  for (const Step& step : Explain({.givens = puzzle})) {
    EXPECT_EQ(step.text.find("Then r7c4 or r9c4 is 9"), std::string::npos) << step.text;
    if (step.technique->family != Family::Chains) continue;
    ++chains;
    EXPECT_TRUE(step.area.Meets(step.parts.at(1).cells)) << step.text;
  }
  EXPECT_GT(chains, 5);
}

TEST(Wording, NamesHousesAndPartsOfTheBoard) {
  EXPECT_EQ(Names({House::Box(0), House::Box(4)}), "boxes 1 and 5");
  EXPECT_EQ(OrNames({House::Row(0), House::Box(4)}), "row 1 or box 5");
  EXPECT_EQ(Capitalised("r1c2 is 5"), "r1c2 is 5");
  Step step;
  Draw(step, CandidateSet({Cell(0, 8), Cell(4, 8), Cell(8, 6)}, 3));
  EXPECT_EQ(LookAround(step, step.cells), House::Column(8));
  EXPECT_EQ(step.where, "Start with the candidates in column 9.");
  EXPECT_EQ(step.nudge, "Start from the places for 3 in column 9.");
  EXPECT_EQ(step.area, House::Column(8).Cells());
}

}  // namespace
}  // namespace qd::sudoku
