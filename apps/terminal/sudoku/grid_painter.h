#pragma once

#include "terminal/sudoku/board_layout.h"
#include "terminal/sudoku/board_marks.h"
#include "terminal/ui/canvas.h"

// The lines of a Sudoku board, and what is drawn on them. `origin` is where the layout starts.
namespace qd::terminal {

/// The lines, heavy between boxes, with the numbers of the rows and columns. A ruled layout has the
/// marks too: a cage has coloured lines round it and none within.
void PaintGrid(Canvas& canvas, Point origin, const BoardLayout& layout, const BoardMarks& marks);

/// Whether it is a piece of a line, rather than a number, a mark or a note that stands on one.
bool IsLine(const Glyph& glyph);

/// Frames the cell that has the keys, and makes its row's and column's numbers stand out.
void PaintCursor(Canvas& canvas, Point origin, const BoardLayout& layout, const BoardMarks& marks,
                 sudoku::Spot cell);

/// Colours the lines round a part of the board, and writes a tag of one letter, if any, at the
/// first of their corners that is free: top left, bottom right, bottom left, top right.
void PaintOutline(Canvas& canvas, Point origin, const BoardLayout& layout,
                  const sudoku::Region& part, Tone tone, std::string_view tag = {});

}  // namespace qd::terminal
