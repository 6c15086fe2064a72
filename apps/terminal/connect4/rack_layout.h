#pragma once

#include "connect4/board/board.h"
#include "terminal/ui/geometry.h"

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

}  // namespace qd::terminal
