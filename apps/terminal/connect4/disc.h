#pragma once

#include <string_view>

#include "connect4/board/colour.h"
#include "terminal/connect4/rack_layout.h"
#include "terminal/ui/canvas.h"

// How one disc looks, at each size and with or without colour.
namespace qd::terminal {

Tone ToneOf(connect4::Colour colour);

/// A letter that can be read on a disc of that colour.
Style LetterOn(connect4::Colour colour);

/// A disc as one character, which differs between the colours by its shape too.
Glyph DiscGlyph(connect4::Colour colour, const Abilities& abilities);

/// The shape of a round disc.
class Circle {
 public:
  Circle(const RackLayout& layout, const Abilities& abilities);

  /// Whether it covers the pixel at that offset from its middle.
  bool Covers(Point offset) const;
  /// What a disc shows there. Without colour, a yellow one is a ring.
  Tone ToneAt(Point offset, connect4::Colour colour) const;

 private:
  double diameter_;
  bool mono_;
};

/// Draws what tells a disc apart without colour: its letter or shape, and a sign on either side.
void PaintFace(Canvas& canvas, Point at, const RackLayout& layout, connect4::Colour colour,
               std::u32string_view sides);

/// Draws the disc that waits above a column, in an area as wide as the board.
void PaintWaitingDisc(Canvas& canvas, Rect area, const RackLayout& layout, int column,
                      connect4::Colour colour);

}  // namespace qd::terminal
