#include <gtest/gtest.h>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/rating/implications.h"
#include "sudoku/coach/rating/ladder.h"
#include "sudoku/coach/rating/prospects.h"
#include "sudoku/coach/techniques/locked_sets.h"
#include "sudoku/generator/generator.h"
#include "sudoku/solver/solver.h"

// What makes the rating quick, each against the plain way to the same answer.
namespace qd::sudoku {
namespace {

using forcing::CandidateId;
using forcing::Links;
using forcing::Literal;

Grid MinimalPuzzle(int seed) {
  Random random = Random::Stream(9, seed);
  return RemoveGivens(RandomSolution(random), random, Symmetry::None);
}

/// The boards on the way through a puzzle that have no single.
std::vector<CandidateState> BoardsWithoutSingles(const Grid& puzzle) {
  std::vector<CandidateState> boards;
  CandidateState state(puzzle);
  while (!state.IsFull() && boards.size() < 8) {
    const Step step = NextStep(state, Uniqueness::Proven).value();
    if (step.technique->family != Family::Singles) boards.push_back(state);
    state.Apply(step);
  }
  return boards;
}

Effect AllThatIsFound(const Method& method, const CandidateState& state) {
  Effect all;
  const auto take = [&](const Finding& finding) {
    all.eliminations |= finding.effect.eliminations;
    all.placements |= finding.effect.placements;
    return false;
  };
  method.find(state, Sink(take, Scope::All));
  return all;
}

/// Checks every method that the prospects may spare, and returns whether some subset has a step.
bool ExpectNothingHidden(Prospects& prospects, const CandidateState& state) {
  bool hasSubset = false;
  for (const Rung& rung : Ladder()) {
    for (const Method& method : rung) {
      if (method.prospect == Prospect::Any) continue;
      const Effect found = AllThatIsFound(method, state);
      if (method.prospect == Prospect::Subset) {
        hasSubset |= !found.Empty();
      } else {
        EXPECT_TRUE(found == AllThatIsFound(method, state.Only(prospects.PatternDigits(state))))
            << method.technique->name;
      }
    }
  }
  return hasSubset;
}

TEST(Prospects, HideNoStepAndSpareMostSearches) {
  int boards = 0;
  int withSubset = 0;
  int digits = 0;
  for (int seed = 0; seed < 30; ++seed) {
    const Grid puzzle = MinimalPuzzle(seed);
    Prospects prospects(Solve(puzzle).solution);
    for (const CandidateState& state : BoardsWithoutSingles(puzzle)) {
      const bool hasSubset = ExpectNothingHidden(prospects, state);
      EXPECT_EQ(prospects.HasSubset(state), hasSubset) << puzzle.ToLine();
      ++boards;
      withSubset += hasSubset;
      digits += prospects.PatternDigits(state).Size();
    }
  }
  EXPECT_GT(withSubset, 0);
  EXPECT_LT(withSubset, boards);
  EXPECT_GT(digits, 0);
  EXPECT_LT(digits, 9 * boards / 2);
}

/// Returns how many literals are refuted.
int ExpectTheLengthsOfNets(const forcing::OpenSlots& board, Links links) {
  const Implications implications(board, links);
  const forcing::Logic logic{links};
  forcing::Net net(board, logic, {});
  int refuted = 0;
  forcing::ForEachCandidate(board, [&](CandidateId id) {
    for (const Literal literal : {Literal(id, true), Literal(id, false)}) {
      const int length = net.Assume(literal) ? net.Weight(net.Contradiction()) - 1 : 0;
      EXPECT_EQ(implications.RefutationLength(literal), length);
      refuted += length > 0;
    }
  });
  return refuted;
}

TEST(Implications, RefuteWhatNetsDoByChainsAsLong) {
  int refuted = 0;
  for (int seed = 0; seed < 8; ++seed) {
    // A fresh board has several times as many candidates as are followed at once.
    std::vector<CandidateState> boards = BoardsWithoutSingles(MinimalPuzzle(seed));
    boards.emplace_back(MinimalPuzzle(seed));
    for (const CandidateState& state : boards) {
      for (const Links links : {Links::Houses, Links::Cells, Links::Any}) {
        refuted += ExpectTheLengthsOfNets(forcing::SlotsOf(state), links);
      }
    }
  }
  EXPECT_GT(refuted, 100);
}

TEST(Implications, GroupTheCandidatesThatMakeEachOtherTrue) {
  // Two cells of a row with just 1 and 2: either is 1 exactly if the other is 2.
  CandidateState state{Grid()};
  for (const Cell cell : {Cell(8, 0), Cell(8, 8)}) {
    for (int digit = 3; digit <= 9; ++digit) state.Eliminate({cell, digit});
  }
  const std::vector<std::vector<CandidateId>> groups = {{72 * 9, 80 * 9 + 1}, {72 * 9 + 1, 80 * 9}};
  EXPECT_EQ(Implications(forcing::SlotsOf(state), Links::Any).Rings(), groups);
  EXPECT_TRUE(Implications(forcing::SlotsOf(state), Links::Houses).Rings().empty());
}

TEST(ItemValues, AreTransposed) {
  Random random(1);
  for (int round = 0; round < 50; ++round) {
    ItemValues values;
    for (DigitSet& set : values) set = DigitSet::FromBits(random.Below(512));
    const ItemValues items = Transposed(values);
    for (int pair = 0; pair < 81; ++pair) {
      ASSERT_EQ(items[pair / 9].Has(pair % 9 + 1), values[pair % 9].Has(pair / 9 + 1));
    }
  }
}

}  // namespace
}  // namespace qd::sudoku
