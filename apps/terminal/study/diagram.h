#pragma once

#include "app/pages/study_pages.h"
#include "terminal/sudoku/arrangement.h"
#include "terminal/ui/canvas.h"

namespace qd::terminal {

/// Draws a board that is only looked at, with its cursor if it has one.
void PaintDiagram(Canvas& canvas, Point origin, Scale scale, const app::Diagram& diagram);

/// The style of words in that mood.
Style StyleOf(app::Mood mood);

/// Draws the whole board as large as leaves room for words beside it, and returns where both are.
Arrangement PaintBesideText(Canvas& canvas, Rect area, const app::Diagram& diagram);

}  // namespace qd::terminal
