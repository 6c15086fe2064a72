#pragma once

#include "sudoku/grid/position.h"
#include "sudoku/print/canvas.h"

namespace qd::sudoku::print {

// The inks. They stay apart in grey too.
inline constexpr Colour ink = 0x161a23;
inline constexpr Colour pen = 0x2f54c4;
inline constexpr Colour muted = 0x5f6675;
inline constexpr Colour hairline = 0xa4aab6;
inline constexpr Colour tint = 0xeef0f5;

/// Draws a position in a square. If it has entries, the givens' cells are shaded.
void DrawBoard(Canvas& canvas, const Box& square, const Position& position);

}  // namespace qd::sudoku::print
