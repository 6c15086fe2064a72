// A supposition's facts must be enough by themselves: a reader has no others.

#include <gmock/gmock.h>

#include "common/random.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_coach/coach.h"
#include "sudoku/variant_coach/finders/finders.h"
#include "sudoku/variant_coach/finders/grader.h"
#include "sudoku/variant_coach/finders/memory.h"
#include "sudoku/variant_generator/generator.h"
#include "sudoku/variant_solver/solver.h"

namespace qd::sudoku::variants::coach {
namespace {

/// Whether a fact's own clue or technique gives all that it says, from this board.
bool Follows(const Model& model, const Board& board, const Finding& fact) {
  Board after = board;
  bool broken = false;
  const auto take = [&](Finding& found) {
    if (found.clue != fact.clue || found.group != fact.group) return false;
    broken |= found.contradiction;
    found.ApplyTo(after);
    return false;
  };
  const Search search{model, board, model.everywhere, take};
  const auto places = [&] { return board.Places(Lowest(fact.digits)) & fact.group->mask; };
  switch (fact.reason) {
    case Reason::OnlyDigit:
      return board[fact.cells.First()] == 0 ||
             (!fact.contradiction && board[fact.cells.First()] == Only(fact.placement.digit));
    case Reason::OnlyPlace:
      return (fact.contradiction ? CellMask() : CellMask::Of(fact.placement.cell))
          .Contains(places());
    case Reason::Locked:
    case Reason::HiddenSet:
      return (board.DigitsOf(fact.group->mask - fact.cells) & fact.digits) == 0;
    case Reason::NakedSet:
      return (board.DigitsOf(fact.cells) & ~fact.digits) == 0;
    case Reason::Held:
      for (const int cell : fact.cells) after.Remove(cell, fact.digits);
      return !fact.clue->Narrow(ClueCopy(*fact.clue, after).Span(), Depth::Exact).possible;
    case Reason::Confined:
      FindDigitInCage(search);
      [[fallthrough]];
    default:
      OfferNarrowed(fact.technique, *fact.clue, Depth::Exact, search);
  }
  if (broken || fact.contradiction) return broken;
  const auto gone = [&](Claim removal) { return (after[removal.cell] & removal.digits) == 0; };
  return std::ranges::all_of(fact.removals, gone) &&
         (fact.placement.digit == 0 || after[fact.placement.cell] == Only(fact.placement.digit));
}

/// Replays a proof, and returns how many facts it has.
int Replay(const Model& model, Board board, const Finding& refutation) {
  int facts = 0;
  for (const auto& [fact] : refutation.proof) {
    if (fact.reason == Reason::Refuted) {
      facts += Replay(model, board, fact);
    } else if (fact.reason != Reason::Supposed) {
      EXPECT_TRUE(Follows(model, board, fact)) << TechniqueOf(fact.technique).name;
      ++facts;
    }
    fact.ApplyTo(board);
  }
  EXPECT_TRUE(refutation.proof.back().finding.contradiction);
  EXPECT_EQ(facts, refutation.facts);
  return facts;
}

/// Solves with singles and one kind of supposition alone, and returns the most facts in a proof
/// of that kind.
int ReplayAll(const Puzzle& puzzle, TechniqueId technique) {
  const Model model(puzzle.rules);
  Board board(model, puzzle.givens);
  Memory memory(model);
  int longest = 0;
  const auto take = [&](Finding& finding) {
    const int facts = Replay(model, board, finding);
    if (finding.technique == technique) longest = std::max(longest, facts);
    finding.ApplyTo(board);
    return true;
  };
  do {
    Advance(model, board, TechniqueId::Pointing, {});
  } while (!board.Blanks().Empty() &&
           Find(technique, {model, board, model.everywhere, take, {}, &memory}));
  return longest;
}

TEST(VariantProofs, HaveEveryFactThatTheyRestOn) {
  for (const char* rules : {"killer", "jigsaw", "antiknight", "thermo,arrow", "kropki", "renban"}) {
    SCOPED_TRACE(rules);
    const Puzzle puzzle = Generate({9, SplitRules(rules), Level::Hard}, 1);
    EXPECT_THAT(ReplayAll(puzzle, TechniqueId::Supposition),
                testing::AllOf(testing::Gt(0), testing::Le(Step::humanFacts)));
  }
}

/// Diagonals and few givens, which leave nothing for patterns.
Puzzle SparseX() {
  Puzzle puzzle = Puzzle::OfSize(9);
  puzzle.rules.constraints = {{FindRule("diagonal-")}, {FindRule("diagonal+")}};
  for (int cell = 0;
       const char symbol : std::string_view(
           "...1.8...8..46...2..7....4....8....1.5.........4...3..6..9....4..52.........3....")) {
    puzzle.givens[cell++] = symbol == '.' ? 0 : symbol - '0';
  }
  return puzzle;
}

TEST(VariantProofs, NestedOnesHaveThemToo) {
  EXPECT_GT(ReplayAll(SparseX(), TechniqueId::NestedSupposition), Step::humanFacts);
}

TEST(VariantProofs, SayWhenTheyAreBeyondAPerson) {
  const Puzzle puzzle = SparseX();
  const Path path = Coach(puzzle.rules).Explain(puzzle.givens);
  EXPECT_TRUE(path.solved);
  EXPECT_EQ(path.reached, Solve(puzzle.rules, puzzle.Candidates()).solution);
  EXPECT_GT(std::ranges::max(path.steps, {}, &Step::facts).facts, Step::humanFacts);
  for (const Step& step : path.steps) {
    EXPECT_EQ(step.parts[1].text.starts_with("No step of human size"),
              step.facts > Step::humanFacts);
  }
}

}  // namespace
}  // namespace qd::sudoku::variants::coach
