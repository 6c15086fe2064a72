#pragma once

#include <string_view>

#include "common/history.h"
#include "sudoku/grid/position.h"

namespace qd::sudoku {

/// A puzzle that someone is typing in, row by row. The cursor stops at the first and last cells.
class EntryForm {
 public:
  /// The givens, and whatever else came with a pasted puzzle that has not been changed since.
  Position Typed() const;
  Cell Cursor() const { return cursor_; }

  void MoveTo(Cell cell) { cursor_ = cell; }
  /// Writes a digit, or 0 for a blank, and goes to the next cell.
  void Type(int digit);
  /// Types a pasted row or a few. False, with nothing typed, for any other text.
  bool TypeRows(std::string_view text);
  /// Empties the cursor's cell.
  void Erase() { Write(0); }
  /// Empties the cursor's cell, or if that is blank the one before.
  void Backspace();
  /// Replaces everything, as a step that can be undone.
  void Load(const Position& position);
  /// These go to the cell that they change, and do nothing at either end of the history.
  void Undo();
  void Redo();

 private:
  struct Edit {
    Position position;
    Cell cursor;
  };

  void Record(const Position& position);
  void Write(int digit);
  void Step(int cells);

  History<Edit> history_;
  Cell cursor_;
};

}  // namespace qd::sudoku
