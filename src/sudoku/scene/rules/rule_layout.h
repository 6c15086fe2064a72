#pragma once

#include <array>
#include <bitset>

#include "scene/geometry.h"
#include "sudoku/rules/rules.h"

namespace qd::sudoku {

/// Some cells of a grid of any size, by their numbers.
using CellFlags = std::bitset<variants::maxSize * variants::maxSize>;

/// Where the cells of a whole grid lie, also those that a sub-view leaves out.
struct RuleLayout {
  int size = 9;
  /// The side of a cell, without its lines.
  double side = 0;
  /// The left edge of each column's cells, and the top edge of each row's.
  std::array<double, variants::maxSize> lefts{};
  std::array<double, variants::maxSize> tops{};

  /// Cells in even steps from a top left corner, with a `gap` between them.
  static RuleLayout Even(int size, scene::Point corner, double side, double gap = 0);

  /// A cell, or a square as large beside the grid.
  scene::Rect Box(variants::Place place) const;
};

/// The room that is needed beside each edge of a grid, in sides of a cell. Most puzzles need none.
struct RuleMargins {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  /// Makes room of that depth on the sides where a place is outside the grid.
  void Include(variants::Place place, int size, double depth);

  bool operator==(const RuleMargins&) const = default;
};

}  // namespace qd::sudoku
