#pragma once

#include <QCoreApplication>
#include <functional>

#include "common/history.h"
#include "desktop/widgets/digit_keys.h"
#include "desktop/widgets/grid_widget.h"
#include "sudoku/grid/grid.h"

namespace qd::desktop {

/// A board of givens that is filled in like a form: each digit moves the cursor on.
class EntryBoard : public GridWidget {
  Q_DECLARE_TR_FUNCTIONS(EntryBoard)

 public:
  explicit EntryBoard(std::function<void()> changed);

  sudoku::Grid Givens() const;
  /// Replaces all the givens, as a step that can be undone.
  void SetGivens(const sudoku::Grid& givens);
  /// Writes a digit, or 0 for a blank, and goes to the next cell.
  void Type(int digit);
  void Undo();
  void Redo();

  int SpokenCount() const override { return sudoku::cellCount; }
  SpokenCell Speak(int index) const override;
  int SpokenCursor() const override { return cursor_.Index(); }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  struct Edit {
    sudoku::Grid givens;
    sudoku::Cell cursor;
  };

  void Record(const sudoku::Grid& givens);
  void Write(int digit);
  void MoveTo(sudoku::Cell cell);
  void Step(int cells);

  History<Edit> history_;
  sudoku::Cell cursor_;
  DigitKeys digitKeys_;
  std::function<void()> changed_;
};

}  // namespace qd::desktop
