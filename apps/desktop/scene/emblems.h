#pragma once

#include "connect4/board/colour.h"
#include "sudoku/scene/thumbnail.h"

class QPainter;
class QRectF;

// Pieces of the boards' scenes, for lists and panels.

namespace qd::desktop {

void DrawDisc(QPainter& painter, const QRectF& box, connect4::Colour colour);

/// Draws the pattern of a puzzle's filled cells.
void DrawThumbnail(QPainter& painter, const QRectF& box, const sudoku::Thumbnail& thumbnail);

/// Draws the numbered badge that a sub-view and its outline on the main board share.
void DrawViewBadge(QPainter& painter, const QRectF& box, int number);

}  // namespace qd::desktop
