#include "sudoku/board/tiling.h"

#include <algorithm>

namespace qd::sudoku {

Tiling Tiling::Of(const variants::Rules& rules) {
  const int size = rules.size;
  Tiling tiling{size, size, size};
  tiling.jigsaw = std::ranges::count(rules.regions, variants::noRegion) != rules.CellCount();
  for (int rows = 1; rows <= size && tiling.jigsaw; ++rows) {
    if (size % rows != 0 || !variants::SameRegions(rules.regions, variants::Boxes(size, rows))) {
      continue;
    }
    // Boxes that are rows or columns add nothing.
    tiling = rows == 1 || rows == size ? Tiling{size, size, size} : Tiling{size, rows, size / rows};
  }
  for (int cell = 0; tiling.jigsaw && cell < rules.CellCount(); ++cell) {
    tiling.regions[cell] = static_cast<std::int8_t>(rules.regions[cell]);
  }
  return tiling;
}

int Tiling::RegionOf(Spot cell) const {
  if (jigsaw) return regions[cell.Number(size)];
  if (!HasBoxes()) return variants::noRegion;
  return cell.Row() / boxRows * boxRows + cell.Column() / boxColumns;
}

bool Tiling::ThickAbove(int row, int column) const {
  return row == 0 || row == size || RegionOf({row - 1, column}) != RegionOf({row, column});
}

bool Tiling::ThickBefore(int row, int column) const {
  return column == 0 || column == size || RegionOf({row, column - 1}) != RegionOf({row, column});
}

}  // namespace qd::sudoku
