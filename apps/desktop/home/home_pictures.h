#pragma once

class QPainter;
class QRectF;

namespace qd::desktop {

/// Draws the banner of Sudoku's card: a tilted board in play.
void DrawSudokuBanner(QPainter& painter, const QRectF& box);

/// Draws the banner of Connect Four's card.
void DrawConnectFourBanner(QPainter& painter, const QRectF& box);

}  // namespace qd::desktop
