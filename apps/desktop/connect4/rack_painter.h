#pragma once

#include <QRectF>

#include "connect4/game/record.h"

class QPainter;

namespace qd::desktop {

/// Where the slots of a Connect Four board lie in some room.
class RackGeometry {
 public:
  /// The largest board that fits, centred, with `headroom` rows free above it.
  RackGeometry(const connect4::Shape& shape, const QRectF& room, double headroom);

  /// The distance from one slot to the next.
  double Pitch() const { return pitch_; }
  QRectF Frame() const { return frame_; }
  /// The box of a disc. The row may be above the board, or between two rows.
  QRectF Disc(int column, double row) const;
  /// The column above or below a point, or -1.
  int ColumnAt(QPointF point) const;

 private:
  connect4::Shape shape_;
  double pitch_;
  QRectF frame_;
};

/// Draws a disc. Red bears a ring and yellow a diamond, so that they differ without colour.
void DrawDisc(QPainter& painter, const QRectF& box, connect4::Colour colour);

/// Draws the frame with its holes, over whatever discs have been drawn.
void DrawRack(QPainter& painter, const RackGeometry& geometry, const connect4::Shape& shape);

}  // namespace qd::desktop
