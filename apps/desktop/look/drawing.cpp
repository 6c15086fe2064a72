#include "desktop/look/drawing.h"

#include <QFontMetricsF>
#include <QLinearGradient>
#include <QPainter>

#include "desktop/look/theme.h"

namespace qd::desktop {

QRectF Square(QPointF centre, double side) {
  return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QRectF Inset(const QRectF& box, double amount) {
  return box.adjusted(amount, amount, -amount, -amount);
}

void FillRounded(QPainter& painter, const QRectF& box, double radius, const QColor& colour) {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawRoundedRect(box, radius, radius);
}

void StrokeRounded(QPainter& painter, const QRectF& box, double radius, const QColor& colour,
                   double width, Qt::PenStyle style) {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(colour, width, style));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(Inset(box, width / 2), radius - width / 2, radius - width / 2);
}

void DrawLine(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width) {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(from, to);
}

void DrawText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
              const QColor& colour, Qt::Alignment alignment) {
  painter.setFont(font);
  painter.setPen(colour);
  painter.drawText(box, static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextSingleLine,
                   QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
}

void DrawFigure(QPainter& painter, QPointF centre, const QString& text, const QFont& font,
                const QColor& colour) {
  const QFontMetricsF metrics(font);
  painter.setFont(font);
  painter.setPen(colour);
  // One character is measured without being shaped, which halves the cost of a digit.
  const double width =
      text.size() == 1 ? metrics.horizontalAdvance(text[0]) : metrics.horizontalAdvance(text);
  painter.drawText(centre + QPointF(-width, metrics.capHeight()) / 2, text);
}

void DrawCard(QPainter& painter, const QRectF& box, double radius) {
  FillRounded(painter, box, radius, CurrentTheme().surface);
  StrokeRounded(painter, box, radius, CurrentTheme().border, 1);
}

void DrawLogo(QPainter& painter, const QRectF& box) {
  painter.save();
  painter.translate(box.topLeft());
  painter.scale(box.width() / 64, box.height() / 64);
  QLinearGradient sky(0, 0, 64, 64);
  sky.setColorAt(0, QColor(0x4c6bf5));
  sky.setColorAt(1, QColor(0x2438a8));
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(sky);
  painter.drawRoundedRect(QRectF(2, 2, 60, 60), 14, 14);
  // Two cells and two discs; the tail makes a Q of the last.
  FillRounded(painter, {12, 12, 18, 18}, 4, Qt::white);
  FillRounded(painter, {34, 12, 18, 18}, 9, QColor(0xff5d5d));
  FillRounded(painter, {12, 34, 18, 18}, 9, QColor(0xffc933));
  StrokeRounded(painter, {34, 34, 18, 18}, 6, Qt::white, 4);
  DrawLine(painter, {45, 45}, {53, 53}, Qt::white, 4);
  painter.restore();
}

}  // namespace qd::desktop
