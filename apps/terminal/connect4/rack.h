#pragma once

#include <array>
#include <optional>

#include "connect4/scene/rack_look.h"
#include "terminal/connect4/dropper.h"
#include "terminal/ui/canvas.h"

namespace qd::terminal {

/// How large a Connect Four board is drawn.
struct RackLayout {
  connect4::Shape shape;
  /// From one slot to the next.
  Size pitch{2, 1};
  /// Whether discs are drawn round, in blocks, rather than as one character each.
  bool round = false;

  /// The largest layout that fits, with `extraRows` for what goes above it.
  static RackLayout Fitting(Size room, const connect4::Shape& shape, bool unicode, int extraRows);

  /// With a row at the foot, for the columns' numbers.
  Size Extent() const;
  /// The middle of a slot.
  Point Middle(connect4::Slot slot) const;
  /// The column nearest to that distance from the left edge.
  int ColumnAt(int x) const;
};

/// What a board shows.
struct RackScene {
  const connect4::Board& board;
  /// The colours of the first player and of the second.
  std::array<connect4::Colour, 2> colours{connect4::Colour::Red, connect4::Colour::Yellow};
  /// A disc of the player to move.
  std::optional<Falling> falling;

  connect4::Colour ColourOf(connect4::Token token) const {
    return colours[token == connect4::Token::First ? 0 : 1];
  }
};

/// Draws the board and its discs, with the last move and the winning line marked.
void PaintRack(Canvas& canvas, Point origin, const RackLayout& layout, const RackScene& scene);

/// The rows that PaintLook needs above the board for the verdicts.
inline constexpr int verdictRows = 1;

/// Draws all that a look holds, and the columns' numbers. The board lies at the foot of the area,
/// which is as wide as it. The verdicts take the row above it, and the waiting disc the rest.
void PaintLook(Canvas& canvas, Rect area, const RackLayout& layout, const connect4::RackLook& look,
               std::optional<Falling> falling = {});

/// Draws the disc that waits above a column, in an area as wide as the board.
void PaintWaitingDisc(Canvas& canvas, Rect area, const RackLayout& layout, int column,
                      connect4::Colour colour);

/// A disc as one character, which differs between the colours by its shape too.
Glyph DiscGlyph(connect4::Colour colour, const Abilities& abilities);

}  // namespace qd::terminal
