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

/// The largest board beside which all these panes fit, or failing that most of them.
Arrangement Arrange(Rect area, std::span<const sudoku::Region> panes);

/// The places of some panes in a row. Each has its title in its first row.
struct Packing {
  Scale scale = Scale::Compact;
  /// The index of the first one that is placed.
  std::size_t first = 0;
  std::vector<Rect> places;
};

/// Places all the panes at the largest scale up to `largest` at which they fit. If there is none,
/// places as many as fit round the `wanted` one, or none if that one alone is too large.
Packing Pack(Rect area, std::span<const sudoku::Region> panes, Scale largest, std::size_t wanted);

}  // namespace qd::terminal
