#pragma once

#include <cstdint>
#include <optional>

#include "sudoku/board/region.h"
#include "terminal/ui/geometry.h"

namespace qd::terminal {

/// How large cells are drawn: 3x1 characters without lines between them, and with lines 3x1, 5x1,
/// 7x3 and 11x5. From Large on, each note has a place of its own.
enum class Scale : std::uint8_t { Compact, Narrow, Wide, Large, Huge };

/// Where the cells and lines of a region lie, with the rows' numbers at their left.
class BoardLayout {
 public:
  BoardLayout(const sudoku::Region& region, Scale scale) : region_(region), scale_(scale) {}

  const sudoku::Region& GetRegion() const { return region_; }
  Scale GetScale() const { return scale_; }
  Size Extent() const;
  Size CellSize() const;
  /// Whether there is a line between any two cells, rather than only between boxes.
  bool Ruled() const { return scale_ != Scale::Compact; }
  /// A cell of the region, without the lines round it.
  Rect RectOf(sudoku::Spot cell) const;
  /// The cell at a point within the frame. A line counts with the cell before it.
  std::optional<sudoku::Spot> CellAt(Point point) const;

  bool operator==(const BoardLayout&) const = default;

 private:
  int Offset(int first, int index, int side, int perBox) const;

  sudoku::Region region_;
  Scale scale_;
};

}  // namespace qd::terminal
