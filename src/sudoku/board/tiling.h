#pragma once

#include <array>
#include <cstdint>

#include "sudoku/board/spot_set.h"
#include "sudoku/rules/rules.h"

namespace qd::sudoku {

/// How a board is cut up: its size, and its boxes or regions.
struct Tiling {
  int size = classicSize;
  /// The rows and columns of a box. Both are the size where there are no equal, upright boxes.
  int boxRows = 3;
  int boxColumns = 3;
  /// Whether it has regions of other shapes, and then that of each cell by rows.
  bool jigsaw = false;
  std::array<std::int8_t, largestSize * largestSize> regions{};

  static Tiling Of(const variants::Rules& rules);

  bool HasBoxes() const { return boxRows != size; }
  /// The box or region of a cell, from 0, or variants::noRegion.
  int RegionOf(Spot cell) const;
  /// Whether a thick line runs along the top or the left side of a cell. The row or the column may
  /// be the size, for the far edges.
  bool ThickAbove(int row, int column) const;
  bool ThickBefore(int row, int column) const;

  bool operator==(const Tiling&) const = default;
};

}  // namespace qd::sudoku
