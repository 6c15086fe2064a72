#pragma once

#include <QWidget>
#include <vector>

class QScrollArea;

namespace qd::desktop {

class ViewCard;
class ViewScrollBar;

/// The main board, and beside and under it the docked views.
class ViewDock : public QWidget {
 public:
  explicit ViewDock(QWidget* board);

  /// Lays these cards out, in this order. It becomes their parent. With `windows`, the board
  /// keeps to the right, so that torn-off views have room where their cards stood.
  void SetCards(std::vector<ViewCard*> cards, bool windows);
  /// Scrolls a card into sight.
  void Reveal(QWidget* card);
  /// Scrolls the cursor into sight, in the card that has the keyboard.
  void RevealCursor();

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { Arrange(); }

 private:
  void Arrange();

  QWidget* board_;
  QScrollArea* area_;
  ViewScrollBar* bar_;
  std::vector<ViewCard*> cards_;
  bool windows_ = false;
};

}  // namespace qd::desktop
