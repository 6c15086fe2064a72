#include "sudoku/game/puzzle.h"

#include "common/translate.h"
#include "sudoku/solver/solver.h"

namespace qd::sudoku {
namespace {

/// Starts from one solution, and changes to another for each value that leaves one.
Grid SolutionNear(const Grid& givens, Grid solution, const Grid& values) {
  if (const Answer whole = Solve(values); whole.count != Solutions::None) return whole.solution;
  Grid kept = givens;
  for (const Cell cell : values.Filled() - givens.Filled()) {
    kept.Set(cell, values[cell]);
    if (solution[cell] == values[cell]) continue;
    const Answer answer = Solve(kept);
    if (answer.count == Solutions::None) {
      kept.Set(cell, 0);
    } else {
      solution = answer.solution;
    }
  }
  return solution;
}

}  // namespace

Puzzle::Puzzle(const Grid& givens) : rules_(Rulebook::SharedClassic()) {
  const Answer answer = Solve(givens);
  if (answer.count == Solutions::None) throw Unplayable(JudgeEntry(givens).text);
  const Judge judge = answer.count == Solutions::One ? Judge::OnlySolution : Judge::AnySolution;
  facts_ = std::make_shared<const PuzzleFacts>(
      PuzzleFacts{rules_->GetRules(), givens, answer.solution, judge});
}

Puzzle::Puzzle(PuzzleFacts facts)
    : rules_(facts.rules.IsClassic() ? Rulebook::SharedClassic()
                                     : std::make_shared<const Rulebook>(facts.rules)) {
  CheckSolution(*rules_, facts.givens, facts.solution);
  facts_ = std::make_shared<const PuzzleFacts>(std::move(facts));
}

bool Puzzle::IsPlain() const {
  return rules_->IsClassic() && facts_->judge != Judge::SettersSolution &&
         facts_->setter == SettersWords();
}

DigitGrid Puzzle::SolutionFor(const DigitGrid& values) const {
  const DigitGrid& solution = facts_->solution;
  if (facts_->judge != Judge::AnySolution || !rules_->IsClassic() || solution.Extends(values)) {
    return solution;
  }
  return SolutionNear(Givens().Classic(), solution.Classic(), values.Classic());
}

SpotSet Puzzle::WrongCells(const DigitGrid& values) const {
  if (facts_->judge == Judge::AnySolution && !rules_->IsClassic()) {
    return rules_->Clashes(values) - Givens().Filled();
  }
  return values.Against(SolutionFor(values));
}

bool Puzzle::IsSolvedBy(const DigitGrid& values) const {
  return facts_->judge == Judge::AnySolution ? rules_->IsSolved(values)
                                             : values == facts_->solution;
}

void CheckSolution(const Rulebook& rules, const DigitGrid& givens, const DigitGrid& solution) {
  if (!solution.Extends(givens)) {
    throw Unplayable(Tr("The solution that came with this puzzle does not keep its givens."));
  }
  if (rules.IsSolved(solution)) return;
  const SpotSet faults = rules.Clashes(solution) | solution.CellsWith(0);
  if (faults.Empty()) throw Unplayable(EntryVerdict::OfCount(0).text);
  throw Unplayable(Tr("The solution that came with this puzzle is wrong at {cells}.",
                      Arg("cells", NameCells(faults))));
}

EntryVerdict EntryVerdict::OfCount(std::int64_t solutions) {
  if (solutions == 0) return {Kind::NoSolution, Tr("This puzzle has no solution.")};
  if (solutions == 1) return {Kind::Proper, Tr("This puzzle has exactly one solution.")};
  return {Kind::Several, Tr("This puzzle has more than one solution.")};
}

std::optional<EntryVerdict> EntryVerdict::AtSight(const Rulebook& rules, const DigitGrid& givens) {
  if (const SpotSet clashes = rules.Clashes(givens); !clashes.Empty()) {
    return {{Kind::Clash, Tr("The givens clash at {cells}.", Arg("cells", NameCells(clashes)))}};
  }
  if (rules.IsSolved(givens)) return {{Kind::Complete, Tr("The grid is already complete.")}};
  return std::nullopt;
}

EntryVerdict JudgeEntry(const Grid& givens) {
  if (auto plain = EntryVerdict::AtSight(Rulebook::Classic(), givens)) return *std::move(plain);
  const Solutions count = Solve(givens).count;
  return EntryVerdict::OfCount(count == Solutions::None ? 0 : count == Solutions::One ? 1 : 2);
}

}  // namespace qd::sudoku
