// The classic coach's patterns, which stay true wherever rules only add to the classic ones.

#include <algorithm>

#include "sudoku/coach/technique.h"
#include "sudoku/grid/position.h"
#include "sudoku/variant_coach/finders/finders.h"

namespace qd::sudoku::variants::coach {
namespace {

CandidateState ToClassic(const Board& board) {
  Position position{.notes = CandidateGrid()};
  for (int cell = 0; cell < cellCount; ++cell) {
    for (const int digit : EachDigit(board[cell])) {
      board.IsBlank(cell) ? (*position.notes)[Cell(cell)].Add(digit)
                          : position.givens.Set(Cell(cell), digit);
    }
  }
  return CandidateState(position);
}

const sudoku::Technique& ClassicTechnique(TechniqueId technique) {
  return *std::ranges::find(sudoku::AllTechniques(), TechniqueOf(technique).name,
                            &sudoku::Technique::name);
}

}  // namespace

bool FindBorrowed(TechniqueId technique, const Search& search) {
  if (search.model.rules.CellCount() != cellCount || !search.model.HasUsualBoxes()) return false;
  Finding finding{technique, Reason::Borrowed};
  const auto take = [&](const sudoku::Finding& found) {
    for (const Candidate candidate : found.effect.eliminations.List()) {
      finding.Remove(search.board, candidate.cell.Index(), Only(candidate.digit));
    }
    return true;
  };
  ClassicTechnique(technique).find(ToClassic(search.board),
                                   Sink(take, Scope::Easiest, search.cancel));
  return search.Offer(finding);
}

sudoku::Step BorrowedStep(TechniqueId technique, const Board& board) {
  const sudoku::Technique& classic = ClassicTechnique(technique);
  sudoku::Step step;
  const auto take = [&](const sudoku::Finding& found) {
    step = found.ToStep(classic);
    return true;
  };
  classic.find(ToClassic(board), Sink(take, Scope::Easiest));
  return step;
}

}  // namespace qd::sudoku::variants::coach
