#pragma once

#include <QRect>
#include <optional>

#include "sudoku/grid/region.h"

namespace qd::desktop {

/// Where the cells of a region lie in some room. Every edge falls on a whole pixel.
class BoardGeometry {
 public:
  /// The largest board that fits, centred. With `labels`, it leaves a margin for their numbers.
  BoardGeometry(const sudoku::Region& region, const QRect& room, bool labels = true);

  const sudoku::Region& GetRegion() const { return region_; }
  /// The side of a cell.
  int Side() const { return side_; }
  /// The width of the lines between boxes, and of the frame.
  int Thick() const { return thick_; }
  /// The width of the margin for the numbers of rows and columns; 0 if there is none.
  int Margin() const { return margin_; }
  /// The board with its frame.
  QRect Frame() const;
  QRect Box(sudoku::Cell cell) const;
  /// The cell at a point. The lines count to a cell beside them.
  std::optional<sudoku::Cell> CellAt(QPoint point) const;

 private:
  int Offset(int first, int line) const;

  sudoku::Region region_;
  int margin_;
  int thick_;
  int side_;
  QPoint origin_;
};

}  // namespace qd::desktop
