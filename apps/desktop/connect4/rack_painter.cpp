#include "desktop/connect4/rack_painter.h"

#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>
#include <cmath>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"

namespace qd::desktop {
namespace {

/// In pitches: the frame's rim beyond the slots, and a disc's diameter.
constexpr double rim = 0.13;
constexpr double diameter = 0.8;

}  // namespace

RackGeometry::RackGeometry(const connect4::Shape& shape, const QRectF& room, double headroom)
    : shape_(shape),
      pitch_(std::max(1.0, std::min(room.width() / (shape.width + 2 * rim),
                                    room.height() / (shape.height + headroom + 2 * rim)))),
      frame_(0, 0, (shape.width + 2 * rim) * pitch_, (shape.height + 2 * rim) * pitch_) {
  frame_.moveCenter(room.center() + QPointF(0, headroom * pitch_ / 2));
}

QRectF RackGeometry::Disc(int column, double row) const {
  return Square(frame_.bottomLeft() + QPointF(rim + column + 0.5, -rim - row - 0.5) * pitch_,
                diameter * pitch_);
}

int RackGeometry::ColumnAt(QPointF point) const {
  if (point.x() < frame_.left() || point.x() > frame_.right()) return -1;
  return std::clamp(static_cast<int>((point.x() - frame_.left()) / pitch_ - rim), 0,
                    shape_.width - 1);
}

void DrawDisc(QPainter& painter, const QRectF& box, connect4::Colour colour) {
  const Theme& theme = CurrentTheme();
  const bool red = colour == connect4::Colour::Red;
  const QColor base = red ? theme.red : theme.yellow;
  const double side = box.width();
  QLinearGradient light(box.topLeft(), box.bottomRight());
  light.setColorAt(0, Blend(base, Qt::white, 0.18));
  light.setColorAt(1, base.darker(112));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(light);
  painter.drawEllipse(box);

  const QColor stamp = base.darker(theme.outlined ? 400 : red ? 160 : 142);
  if (red) return StrokeRounded(painter, Inset(box, side * 0.25), side, stamp, side * 0.075);
  const QRectF mark = Inset(box, side * 0.32);
  const QPointF centre = box.center();
  painter.setPen(QPen(stamp, side * 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(stamp);
  painter.drawPolygon(QPolygonF({{centre.x(), mark.top()},
                                 {mark.right(), centre.y()},
                                 {centre.x(), mark.bottom()},
                                 {mark.left(), centre.y()}}));
}

void DrawRack(QPainter& painter, const RackGeometry& geometry, const connect4::Shape& shape) {
  const Theme& theme = CurrentTheme();
  const double pitch = geometry.Pitch();
  QPainterPath holes;
  for (int slot = 0; slot < shape.Cells(); ++slot) {
    const int row = slot / shape.width;
    holes.addEllipse(Inset(geometry.Disc(slot % shape.width, row), pitch * 0.012));
  }
  QPainterPath face = holes;
  face.addRoundedRect(geometry.Frame(), pitch * 0.3, pitch * 0.3);
  QLinearGradient light(geometry.Frame().topLeft(), geometry.Frame().bottomLeft());
  light.setColorAt(0, theme.rack.lighter(116));
  light.setColorAt(1, theme.rack.darker(114));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillPath(face, light);
  painter.strokePath(holes, QPen(theme.outlined ? theme.cellLine : theme.rack.darker(140),
                                 std::max(1.0, pitch * 0.028)));
  if (theme.outlined) StrokeRounded(painter, geometry.Frame(), pitch * 0.3, theme.border, 2);
}

}  // namespace qd::desktop
