// The classic coach's patterns, which stay true wherever rules only add to the classic ones.

#include <algorithm>

#include "sudoku/coach/technique.h"
#include "sudoku/grid/position.h"
#include "sudoku/variant_coach/finders/finders.h"

namespace qd::sudoku::variants::coach {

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

bool FindBorrowed(TechniqueId technique, const Search& search) {
  if (search.model.rules.CellCount() != cellCount || !search.model.HasUsualBoxes()) return false;
  const auto& table = sudoku::AllTechniques();
  const auto classic =
      std::ranges::find(table, TechniqueOf(technique).name, &sudoku::Technique::name);
  Finding finding{technique, Reason::Borrowed};
  const auto take = [&](const sudoku::Finding& found) {
    for (const Candidate candidate : found.effect.eliminations.List()) {
      finding.Remove(search.board, candidate.cell.Index(), Only(candidate.digit));
    }
    return true;
  };
  classic->find(ToClassic(search.board), Sink(take, Scope::Easiest, search.cancel));
  return search.Offer(finding);
}

}  // namespace qd::sudoku::variants::coach
