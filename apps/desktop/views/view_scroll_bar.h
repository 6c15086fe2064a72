#pragma once

#include <QScrollBar>
#include <vector>

namespace qd::desktop {

/// The scroll bar of the docked views. It bears the number of each one whose title is out of sight.
class ViewScrollBar : public QScrollBar {
 public:
  struct Title {
    /// Where the view begins, in what is scrolled.
    int top;
    int number;
  };
  struct Badge {
    QRect box;
    int number;
  };

  ViewScrollBar();

  void SetTitles(std::vector<Title> titles);
  /// Those of views further up stand at the bar's upper end, and the others at its lower.
  std::vector<Badge> Badges() const;
  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  /// A click on a number scrolls to its view.
  void mousePressEvent(QMouseEvent* event) override;

 private:
  std::vector<Title> titles_;
};

}  // namespace qd::desktop
