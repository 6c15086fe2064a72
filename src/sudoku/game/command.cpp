#include "sudoku/game/command.h"

namespace qd::sudoku {

Command::Command(const BoardState& before, const BoardState& after) {
  for (const Spot cell : SpotSet::All(before.size)) {
    if (before[cell] != after[cell]) changes_.push_back({cell, before[cell], after[cell]});
  }
}

void Command::Execute(BoardState& board) const {
  for (const CellChange& change : changes_) board[change.cell] = change.after;
}

void Command::Undo(BoardState& board) const {
  for (const CellChange& change : changes_) board[change.cell] = change.before;
}

std::vector<SpotDigit> Command::Digits() const {
  std::vector<SpotDigit> digits;
  for (const auto& [cell, before, after] : changes_) {
    if (before.value != after.value) digits.push_back({cell, after.value});
  }
  return digits;
}

}  // namespace qd::sudoku
