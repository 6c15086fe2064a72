#pragma once

#include <QWidget>

#include "app/pages/replay_page.h"

namespace qd::desktop {

class AppLink;

/// Draws a mark's sign on a small disc.
void DrawTimeMark(QPainter& painter, QPointF centre, const app::TimeMark& mark);

/// How full the board was as the time went by, with the review's marks.
class TimeLineView : public QWidget {
 public:
  explicit TimeLineView(AppLink& link);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  QRectF Plot() const { return rect().adjusted(13, 26, -13, -6); }
  double Across(double place) const;

  AppLink& link_;
};

}  // namespace qd::desktop
