#pragma once

#include <QAccessible>
#include <QWidget>

namespace qd::desktop {

/// A painted board whose cells screen readers can walk through. Cells are indexed by rows.
class GridWidget : public QWidget {
 public:
  /// What a screen reader is told of one cell.
  struct SpokenCell {
    QString place;
    QString value;
    /// Such as "given" or "clashes", in words.
    QString remarks;
    QAccessible::State state;
    QRect box;
  };

  GridWidget();

  virtual int SpokenCount() const = 0;
  virtual SpokenCell Speak(int index) const = 0;
  /// The cell that the keyboard is on.
  virtual int SpokenCursor() const = 0;

 protected:
  /// Tells screen readers that a cell has changed, or has got the cursor.
  void Tell(int index, QAccessible::Event what);
};

}  // namespace qd::desktop
