#include "sudoku/game/entry_form.h"

#include <algorithm>

namespace qd::sudoku {

Position EntryForm::Typed() const {
  return history_.CanUndo() ? history_.Moves()[history_.Done() - 1].position : Position();
}

void EntryForm::Type(int digit) {
  Write(digit);
  Step(1);
}

void EntryForm::Backspace() {
  if (Typed().givens[cursor_] == 0) Step(-1);
  Erase();
}

void EntryForm::Load(const Position& position) {
  Record(position);
  cursor_ = {};
}

void EntryForm::Undo() {
  if (history_.CanUndo()) cursor_ = history_.Undo().cursor;
}

void EntryForm::Redo() {
  if (history_.CanRedo()) cursor_ = history_.Redo().cursor;
}

void EntryForm::Record(const Position& position) {
  if (position != Typed()) history_.Push({position, cursor_});
}

void EntryForm::Write(int digit) {
  const Position before = Typed();
  if (before.givens[cursor_] == digit) return;
  Position after{.givens = before.givens, .title = before.title};
  after.givens.Set(cursor_, digit);
  Record(after);
}

void EntryForm::Step(int cells) {
  cursor_ = Cell(std::clamp(cursor_.Index() + cells, 0, cellCount - 1));
}

}  // namespace qd::sudoku
