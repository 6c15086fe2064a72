#include "desktop/sudoku/board_geometry.h"

#include <algorithm>

namespace qd::desktop {

using sudoku::Cell;

BoardGeometry::BoardGeometry(const sudoku::Region& region, const QRect& room, bool labels)
    : region_(region) {
  const int rough = std::min(room.width() / region.Columns(), room.height() / region.Rows());
  margin_ = labels ? std::clamp(rough / 3, 16, 30) : 0;
  thick_ = rough < 22 ? 1 : std::clamp(rough / 30, 2, 5);
  side_ = 0;
  const QSize spare = room.size() - Frame().size() - QSize(margin_, margin_);
  side_ = std::max(1, std::min(spare.width() / region.Columns(), spare.height() / region.Rows()));
  const QSize left = room.size() - Frame().size() + QSize(margin_, margin_);
  origin_ = room.topLeft() + QPoint(left.width() / 2, left.height() / 2);
}

int BoardGeometry::Offset(int first, int line) const {
  return thick_ + (line - first) * (side_ + 1) + (line / 3 - first / 3) * (thick_ - 1);
}

QRect BoardGeometry::Box(Cell cell) const {
  const Cell first = region_.TopLeft();
  return {origin_ + QPoint(Offset(first.Column(), cell.Column()), Offset(first.Row(), cell.Row())),
          QSize(side_, side_)};
}

QRect BoardGeometry::Frame() const {
  return {origin_, Box(region_.BottomRight()).bottomRight() + QPoint(thick_, thick_)};
}

std::optional<Cell> BoardGeometry::CellAt(QPoint point) const {
  for (const Cell cell : region_.Cells()) {
    if (Box(cell).contains(point)) return cell;
  }
  for (const Cell cell : region_.Cells()) {
    if (Box(cell).adjusted(-thick_, -thick_, thick_, thick_).contains(point)) return cell;
  }
  return std::nullopt;
}

}  // namespace qd::desktop
