#include "sudoku/game/entry_form.h"

#include <algorithm>

#include "common/text.h"

namespace qd::sudoku {

Position EntryForm::Typed() const {
  return history_.CanUndo() ? history_.Moves()[history_.Done() - 1].position : Position();
}

void EntryForm::Type(int digit) {
  Write(digit);
  Step(1);
}

bool EntryForm::TypeRows(std::string_view text) {
  std::string rows(text);
  std::erase(rows, '\r');
  if (rows.size() >= cellCount || rows.find_first_not_of("0123456789. \n") != std::string::npos) {
    return false;
  }
  const std::vector<std::string_view> lines = Split(rows, '\n');
  const bool spacesAreBlanks =
      rows.find_first_of("0.") == std::string::npos && rows.find(' ') != std::string::npos &&
      std::ranges::all_of(lines, [](std::string_view line) { return line.size() <= 9; });
  for (const std::string_view line : lines) {
    std::string cells(line);
    if (!spacesAreBlanks) std::erase(cells, ' ');
    // Spaces at the end of a line are often lost on the way.
    if (spacesAreBlanks && lines.size() > 1 && !cells.empty()) cells.resize(9, ' ');
    for (const char cell : cells) Type(cell > '0' ? cell - '0' : 0);
  }
  return true;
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
