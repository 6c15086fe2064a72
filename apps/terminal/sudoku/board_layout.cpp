#include "terminal/sudoku/board_layout.h"

#include <array>

namespace qd::terminal {
namespace {

constexpr int labelWidth = 2;

}  // namespace

Size BoardLayout::Extent() const {
  const Rect last = RectOf(region_.BottomRight());
  return {last.Right() + 1, last.Bottom() + 1};
}

Size BoardLayout::CellSize() const {
  constexpr std::array<Size, 5> sizes = {{{3, 1}, {3, 1}, {5, 1}, {7, 3}, {11, 5}}};
  return sizes[static_cast<int>(scale_)];
}

Rect BoardLayout::RectOf(sudoku::Spot cell) const {
  const Size size = CellSize();
  const sudoku::Tiling& tiling = region_.GetTiling();
  return {
      labelWidth + Offset(region_.TopLeft().Column(), cell.Column(), size.width, tiling.boxColumns),
      Offset(region_.TopLeft().Row(), cell.Row(), size.height, tiling.boxRows), size.width,
      size.height};
}

std::optional<sudoku::Spot> BoardLayout::CellAt(Point point) const {
  if (point.x < labelWidth || point.y < 0) return std::nullopt;
  const int line = Ruled() ? 1 : 0;
  for (const sudoku::Spot cell : region_.Bounds()) {
    const Rect rect = RectOf(cell);
    if (point.x < rect.Right() + line && point.y < rect.Bottom() + line) {
      return region_.Has(cell) ? std::optional(cell) : std::nullopt;
    }
  }
  return std::nullopt;
}

int BoardLayout::Offset(int first, int index, int side, int perBox) const {
  return 1 + (index - first) * side + (Ruled() ? index - first : index / perBox - first / perBox);
}

}  // namespace qd::terminal
