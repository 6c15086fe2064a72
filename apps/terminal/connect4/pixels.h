#pragma once

#include "terminal/ui/canvas.h"

// Pictures in block characters, finer than a row.
namespace qd::terminal {

/// A pixel is a column wide and an eighth of a row high, so about four make a square.
inline constexpr int pixelsInARow = 8;
inline constexpr int pixelsInASquare = 4;

/// A character whose lowest pixels have one tone, and the rest another.
Glyph Block(Tone top, Tone bottom, int lowest, bool mono);

/// Draws an area pixel by pixel. `toneAt` gives Tone::Default for the terminal's background.
template <typename ToneAt>
void PaintPixels(Canvas& canvas, Rect area, ToneAt toneAt) {
  const bool mono = canvas.Able().depth == Depth::None;
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      const auto above = [&](int pixels) {
        return toneAt(Point{x, (y + 1) * pixelsInARow - 1 - pixels});
      };
      Tone bottom = above(0);
      Tone top = above(pixelsInARow - 1);
      if (top == bottom) top = bottom = above(pixelsInARow / 2);
      int lowest = 1;
      while (top != bottom && above(lowest) == bottom) ++lowest;
      const Glyph block = Block(top, bottom, lowest, mono);
      canvas.Put(area.Origin() + Point{x, y}, block.character, block.style);
    }
  }
}

}  // namespace qd::terminal
