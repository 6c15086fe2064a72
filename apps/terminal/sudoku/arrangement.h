#pragma once

#include <span>
#include <vector>

#include "terminal/sudoku/board_layout.h"

// How the main board and the panes share the room that there is.
namespace qd::terminal {

/// The rows at the top of the side that the digit pad takes when there are panes.
inline constexpr int padRows = 3;

/// Where the main board goes, and what is left beside it.
struct Arrangement {
  Scale scale = Scale::Compact;
  Rect board;
  Rect side;
};

/// The part of a page's body that is arranged: all but a margin and the row for messages.
inline Rect BoardArea(Rect body) { return {1, body.y, body.width - 1, body.height - 1}; }

/// The largest board beside which all these panes fit, or failing that most of them.
Arrangement Arrange(Rect area, std::span<const sudoku::Region> panes,
                    const sudoku::Region& board = {});

/// The smallest terminal that holds a board and the least that stands beside it.
Size LeastFor(const sudoku::Region& board);

/// The place of a pane, whose title is in its first row.
struct PanePlace {
  Rect area;
  Scale scale;
};

/// The places of some panes that follow one another.
struct Packing {
  /// The index of the first one that is placed.
  std::size_t first = 0;
  std::vector<PanePlace> places;
};

/// Places as many panes as fit round the `wanted` one, or none if that one alone is too large. Each
/// grows, up to the `largest` scale, while there is room.
Packing Pack(Rect area, std::span<const sudoku::Region> panes, Scale largest, std::size_t wanted);

}  // namespace qd::terminal
