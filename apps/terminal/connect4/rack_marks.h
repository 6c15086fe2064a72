#pragma once

#include "connect4/scene/rack_look.h"
#include "terminal/connect4/rack_layout.h"
#include "terminal/ui/canvas.h"

// What is written on and above a board that is drawn already, with its top left at `origin`.
namespace qd::terminal {

/// The signs of the look's marks, its lit cells, and a star where a hint points.
void PaintMarks(Canvas& canvas, Point origin, const RackLayout& layout,
                const connect4::RackLook& look);

/// Those of the odd rows stand out.
void PaintRowNumbers(Canvas& canvas, Point origin, const RackLayout& layout);

/// `row` is as wide as the board.
void PaintVerdicts(Canvas& canvas, Rect row, const RackLayout& layout,
                   const connect4::RackLook& look);

}  // namespace qd::terminal
