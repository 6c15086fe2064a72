#pragma once

#include "sudoku/game/look.h"
#include "terminal/sudoku/board_layout.h"
#include "terminal/ui/canvas.h"

namespace qd::terminal {

/// Draws all that a cell shows, over whatever it showed before. In a cell of one row, the notes
/// that do not fit go on along the line under it, as far as that is free. Without
/// `runOn` they do not, so that a killer's cages and sums stay clear.
void PaintCell(Canvas& canvas, Point origin, const BoardLayout& layout, sudoku::Spot cell,
               const sudoku::CellLook& look, bool shapes = false, bool runOn = true);

/// What stands for a digit: its symbol, or a shape.
char32_t SignOf(int digit, bool shapes);

/// The letter that tells a player's colour, 1 to 9, where colours cannot be told apart.
constexpr char32_t ColourLetter(int colour) { return U'a' + colour - 1; }

}  // namespace qd::terminal
