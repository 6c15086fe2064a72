#include "sudoku/game/command.h"

namespace qd::sudoku {

Command::Command(const Sheet& before, const Sheet& after) {
  for (const Cell cell : CellSet::All()) {
    if (before[cell] != after[cell]) changes_.push_back({cell, before[cell], after[cell]});
  }
}

void Command::Execute(Sheet& sheet) const {
  for (const CellChange& change : changes_) sheet[change.cell] = change.after;
}

void Command::Undo(Sheet& sheet) const {
  for (const CellChange& change : changes_) sheet[change.cell] = change.before;
}

}  // namespace qd::sudoku
