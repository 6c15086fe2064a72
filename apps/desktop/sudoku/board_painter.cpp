#include "desktop/sudoku/board_painter.h"

#include <QPainter>
#include <QPainterPath>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"

namespace qd::desktop {
namespace {

using sudoku::Cell;

void DrawLines(QPainter& painter, const BoardGeometry& geometry, const QRegion& dirty) {
  const Theme& theme = CurrentTheme();
  const int thick = geometry.Thick();
  const int margin = geometry.Margin();
  const QRect frame = geometry.Frame();
  const QRect inside = frame.adjusted(thick, thick, -thick, -thick);
  const Cell first = geometry.GetRegion().TopLeft();
  const Cell last = geometry.GetRegion().BottomRight();
  const auto label = [&](const QRect& box, int line) {
    if (!dirty.intersects(box)) return;
    DrawFigure(painter, QRectF(box).center(), QString::number(line + 1), Font(6 + margin / 4.0),
               theme.muted);
  };
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.fillRect(inside, theme.cellLine);
  for (int row = first.Row(); row <= last.Row(); ++row) {
    const int top = geometry.Box(Cell(row, first.Column())).top();
    if (row % 3 == 0)
      painter.fillRect(inside.left(), top - thick, inside.width(), row > first.Row() ? thick : 0,
                       theme.boxLine);
    label({frame.left() - margin, top, margin, geometry.Side()}, row);
  }
  for (int column = first.Column(); column <= last.Column(); ++column) {
    const int left = geometry.Box(Cell(first.Row(), column)).left();
    if (column % 3 == 0)
      painter.fillRect(left - thick, inside.top(), column > first.Column() ? thick : 0,
                       inside.height(), theme.boxLine);
    label({left, frame.top() - margin, geometry.Side(), margin}, column);
  }
}

void DrawFrame(QPainter& painter, const BoardGeometry& geometry, const QRegion& dirty) {
  // Any rounder, and the corner cells would poke through.
  const int thick = geometry.Thick();
  const double radius = thick * 3.3;
  // A smooth outline costs more than a few cells do, and only its corners lie over them.
  const int corner = thick * 4;
  const QRegion clear = QRegion(geometry.Frame().adjusted(thick, corner, -thick, -corner)) +
                        geometry.Frame().adjusted(corner, thick, -corner, -thick);
  if ((dirty - clear).isEmpty()) return;
  StrokeRounded(painter, geometry.Frame(), radius, CurrentTheme().boxLine, thick);
}

/// The point at some distance from one point towards another.
QPointF Towards(QPointF from, QPointF to, double distance) {
  QLineF line(from, to);
  line.setLength(distance);
  return line.p2();
}

void DrawArrow(QPainter& painter, QPointF from, QPointF to, double side, bool strong) {
  // A bow keeps the arrow off the candidates that lie in line with its ends.
  const QLineF chord(from, to);
  const QPointF normal = chord.normalVector().unitVector().p2() - from;
  const bool inOneCell = chord.length() < side * 0.9;
  const QPointF bow = chord.center() + normal * side * (inOneCell ? 0.4 : 0.3);
  const QPointF tip = Towards(to, bow, side * 0.16);
  const double head = side * (inOneCell ? 0.09 : 0.14);
  QPainterPath shaft(Towards(from, bow, side * 0.16));
  shaft.quadTo(bow, Towards(tip, bow, head * 0.8));

  const QColor ink = Faded(CurrentTheme().hint, 0.92);
  QPen pen(ink, std::max(1.4, side / 32), Qt::SolidLine, Qt::RoundCap);
  if (!strong) pen.setDashPattern({2, 2.4});
  painter.strokePath(shaft, pen);
  const QPointF neck = Towards(tip, bow, head);
  const QPointF wing = QPointF(tip.y() - neck.y(), neck.x() - tip.x()) * 0.48;
  painter.setPen(Qt::NoPen);
  painter.setBrush(ink);
  painter.drawPolygon(QPolygonF({tip, neck + wing, neck - wing}));
}

}  // namespace

int DrawBoard(QPainter& painter, const BoardGeometry& geometry, const QRegion& dirty,
              CellStyle style, const std::function<sudoku::CellLook(Cell)>& lookAt) {
  DrawLines(painter, geometry, dirty);
  int drawn = 0;
  for (const Cell cell : geometry.GetRegion().Cells()) {
    if (!dirty.intersects(geometry.Box(cell))) continue;
    DrawCell(painter, geometry.Box(cell), lookAt(cell), style);
    ++drawn;
  }
  DrawFrame(painter, geometry, dirty);
  return drawn;
}

void DrawLinks(QPainter& painter, const BoardGeometry& geometry,
               std::span<const sudoku::Link> links) {
  const sudoku::Region& region = geometry.GetRegion();
  const auto shown = [&region](sudoku::Candidate candidate) {
    return region.Digit() == 0 ? region.Has(candidate.cell) : region.Digit() == candidate.digit;
  };
  const auto place = [&geometry](sudoku::Candidate candidate) {
    return FixedPlace(geometry.Box(candidate.cell), candidate.digit);
  };
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setClipRect(geometry.Frame(), Qt::IntersectClip);
  for (const sudoku::Link& link : links) {
    if (link.from == link.to || (!shown(link.from) && !shown(link.to))) continue;
    DrawArrow(painter, place(link.from), place(link.to), geometry.Side(), link.strong);
  }
  painter.restore();
}

void DrawThumbnail(QPainter& painter, const QRectF& box, sudoku::CellSet givens) {
  const Theme& theme = CurrentTheme();
  const QRectF inside = Inset(box, 3);
  const double step = inside.width() / 9;
  FillRounded(painter, box, 5, theme.control);
  for (const Cell cell : givens) {
    const QPointF centre = inside.topLeft() + QPointF(cell.Column() + 0.5, cell.Row() + 0.5) * step;
    painter.fillRect(Square(centre, step * 0.8), theme.accent);
  }
}

}  // namespace qd::desktop
