#pragma once

#include <QColor>
#include <QRectF>

class QFont;
class QPainter;

namespace qd::desktop {

/// The square of a given side round a point.
QRectF Square(QPointF centre, double side);

/// A rectangle drawn in by the same amount on every side.
QRectF Inset(const QRectF& box, double amount);

/// Fills a rectangle with round corners.
void FillRounded(QPainter& painter, const QRectF& box, double radius, const QColor& colour);

/// Outlines a rectangle with round corners. The line lies inside it.
void StrokeRounded(QPainter& painter, const QRectF& box, double radius, const QColor& colour,
                   double width, Qt::PenStyle style = Qt::SolidLine);

/// Draws a line with round ends.
void DrawLine(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width);

/// Draws one line of text, cut short with an ellipsis if it is wider than the box.
void DrawText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
              const QColor& colour, Qt::Alignment alignment = Qt::AlignHCenter);

/// Draws digits centred by their own height, which looks right where a line's height does not.
void DrawFigure(QPainter& painter, QPointF centre, const QString& text, const QFont& font,
                const QColor& colour);

/// Draws the panel on which related things stand.
void DrawCard(QPainter& painter, const QRectF& box, double radius = 14);

/// Draws the program's icon, the same picture as packaging/quadrille.svg.
void DrawLogo(QPainter& painter, const QRectF& box);

}  // namespace qd::desktop
