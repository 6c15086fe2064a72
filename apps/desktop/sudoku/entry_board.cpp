#include "desktop/sudoku/entry_board.h"

#include <QKeyEvent>
#include <QPainter>

#include "desktop/sudoku/board_painter.h"
#include "desktop/sudoku/board_view.h"

namespace qd::desktop {

using sudoku::Cell;

EntryBoard::EntryBoard(std::function<void()> changed) : changed_(std::move(changed)) {
  setAccessibleName(tr("The puzzle's givens"));
}

sudoku::Grid EntryBoard::Givens() const {
  return history_.CanUndo() ? history_.Moves()[history_.Done() - 1].givens : sudoku::Grid();
}

void EntryBoard::SetGivens(const sudoku::Grid& givens) {
  Record(givens);
  MoveTo(Cell());
}

void EntryBoard::Type(int digit) {
  Write(digit);
  Step(1);
}

void EntryBoard::Undo() {
  if (!history_.CanUndo()) return;
  MoveTo(history_.Undo().cursor);
  changed_();
}

void EntryBoard::Redo() {
  if (!history_.CanRedo()) return;
  MoveTo(history_.Redo().cursor);
  changed_();
}

void EntryBoard::Record(const sudoku::Grid& givens) {
  if (givens == Givens()) return;
  history_.Push({givens, cursor_});
  update();
  changed_();
}

void EntryBoard::Write(int digit) {
  sudoku::Grid givens = Givens();
  givens.Set(cursor_, digit);
  Record(givens);
  Tell(cursor_.Index(), QAccessible::NameChanged);
}

void EntryBoard::MoveTo(Cell cell) {
  cursor_ = cell;
  update();
  Tell(cell.Index(), QAccessible::Focus);
}

void EntryBoard::Step(int cells) {
  MoveTo(Cell(std::clamp(cursor_.Index() + cells, 0, sudoku::cellCount - 1)));
}

void EntryBoard::paintEvent(QPaintEvent* event) {
  const sudoku::Grid givens = Givens();
  const sudoku::CellSet clashes = givens.Clashes();
  QPainter painter(this);
  DrawBoard(painter, {{}, rect()}, event->region(), {}, [&](Cell cell) {
    return sudoku::CellLook{.value = givens[cell],
                            .given = givens[cell] != 0,
                            .clash = clashes.Has(cell),
                            .selected = cell == cursor_,
                            .cursor = cell == cursor_};
  });
}

void EntryBoard::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (const std::optional<DigitKey> digit = digitKeys_.Press(*event)) {
    Type(digit->digit);
  } else if (key == Qt::Key_Space || key == Qt::Key_Period) {
    Type(0);
  } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
    if (key == Qt::Key_Backspace && Givens()[cursor_] == 0) Step(-1);
    Write(0);
  } else if (const std::optional<QPoint> step = StepOf(*event)) {
    MoveTo(sudoku::Region().Moved(cursor_, step->y(), step->x()));
  } else {
    event->ignore();
  }
}

void EntryBoard::mousePressEvent(QMouseEvent* event) {
  MoveTo(BoardGeometry({}, rect()).CellAt(event->pos()).value_or(cursor_));
}

GridWidget::SpokenCell EntryBoard::Speak(int index) const {
  const Cell cell(index);
  const sudoku::Grid givens = Givens();
  return {BoardView::tr("Row %1, column %2").arg(cell.Row() + 1).arg(cell.Column() + 1),
          givens[cell] != 0 ? QString::number(givens[cell]) : BoardView::tr("blank"),
          givens.Clashes().Has(cell) ? tr("clashes") : QString(),
          {},
          BoardGeometry({}, rect()).Box(cell)};
}

}  // namespace qd::desktop
