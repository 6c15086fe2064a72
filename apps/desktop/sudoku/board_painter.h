#pragma once

#include <functional>
#include <span>

#include "desktop/sudoku/board_geometry.h"
#include "desktop/sudoku/cell_painter.h"
#include "sudoku/coach/step.h"

class QRegion;

namespace qd::desktop {

/// Draws a board: its lines, its numbers, and those of its cells that meet `dirty`.
/// Returns how many cells that was.
int DrawBoard(QPainter& painter, const BoardGeometry& geometry, const QRegion& dirty,
              CellStyle style, const std::function<sudoku::CellLook(sudoku::Cell)>& lookAt);

/// Draws the arrows of a chain: solid for a strong link, dashed for a weak one.
void DrawLinks(QPainter& painter, const BoardGeometry& geometry,
               std::span<const sudoku::Link> links);

/// Draws the pattern of a puzzle's givens, for a list.
void DrawThumbnail(QPainter& painter, const QRectF& box, sudoku::CellSet givens);

}  // namespace qd::desktop
