#include "sudoku/variant_coach/finders/grader.h"

#include <algorithm>
#include <array>

#include "sudoku/variant_coach/finders/memory.h"

namespace qd::sudoku::variants::coach {

const Technique* Advance(const Model& model, Board& board, TechniqueId ceiling,
                         CancelToken cancel) {
  constexpr int count = static_cast<int>(TechniqueId::NestedSupposition) + 1;
  // What each technique has yet to see is its own item and those before it.
  std::array<CellMask, count + 1> unseen{model.everywhere};
  bool broken = board.Clashes();
  bool found = false;
  const auto take = [&](Finding& finding) {
    broken = finding.contradiction;
    found |= !broken;
    finding.ApplyTo(board);
    return broken;
  };
  Memory memory(model);
  int hardest = -1;
  for (int next = 0; next <= static_cast<int>(ceiling) && !broken && !board.Blanks().Empty();) {
    const auto technique = static_cast<TechniqueId>(next);
    const CellMask changed = std::exchange(unseen[next], {});
    unseen[next + 1] |= changed;
    found = false;
    // A full house is a hidden single too, so it matters only while it may be the hardest step.
    if (technique != TechniqueId::FullHouse || hardest <= 0) {
      cancel.ThrowIfRequested();
      Find(technique, {model, board, changed, take, cancel, &memory});
    }
    if (found) {
      hardest = std::max(hardest, next);
      unseen[0] = board.TakeChanged();
    }
    next = found ? 0 : next + 1;
  }
  return hardest < 0 ? nullptr : &AllTechniques()[hardest];
}

bool IsSolved(const Model& model, const Board& board) {
  const auto holds = [&](const std::unique_ptr<Clue>& clue) {
    return clue->Narrow(ClueCopy(*clue, board).Span(), Depth::Rough).possible;
  };
  return board.Blanks().Empty() && !board.Clashes() && std::ranges::all_of(model.clues, holds);
}

}  // namespace qd::sudoku::variants::coach
