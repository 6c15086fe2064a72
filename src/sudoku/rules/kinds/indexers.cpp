#include <algorithm>

#include "sudoku/rules/reducer.h"

namespace qd::sudoku::variants {
namespace {

/// If the cell, at place p of the house, holds v, then place v holds p. The reverse follows.
void IndexInto(const Cells& house, int cell, Reducer& to) {
  const int place = static_cast<int>(std::ranges::find(house, cell) - house.begin()) + 1;
  for (int digit = 1; digit <= to.Size(); ++digit) {
    if (digit == place) continue;
    const int target = house[digit - 1];
    to.AnyOf({{cell, to.All() & ~Only(digit)}, {target, Only(place)}});
    to.AnyOf({{cell, Only(digit)}, {target, to.All() & ~Only(place)}});
  }
}

void ReduceColumnIndexer(const Constraint& marks, Reducer& to) {
  for (const int cell : Unique(marks.cells)) {
    IndexInto(to.Board().Ray({to.Board().PlaceOf(cell).row, 0}, 0, 1), cell, to);
  }
}

void ReduceRowIndexer(const Constraint& marks, Reducer& to) {
  for (const int cell : Unique(marks.cells)) {
    IndexInto(to.Board().Ray({0, to.Board().PlaceOf(cell).column}, 1, 0), cell, to);
  }
}

void ReduceBoxIndexer(const Constraint& marks, Reducer& to) {
  for (const int cell : Unique(marks.cells)) {
    // A jigsaw that is being typed in lacks some of its regions.
    const int region = to.Board().regions[cell];
    if (region != noRegion) IndexInto(to.Board().RegionCells(region), cell, to);
  }
}

}  // namespace

extern const Rule columnIndexerRule = {
    .name = "columnindexer",
    .title = Msg("Column indexer"),
    .meaning = Msg("A marked digit names the column in which its row has the number of the "
                   "marked cell's column."),
    .shape = Shape::Group,
    .reduce = ReduceColumnIndexer,
};

extern const Rule rowIndexerRule = {
    .name = "rowindexer",
    .title = Msg("Row indexer"),
    .meaning = Msg("A marked digit names the row in which its column has the number of the "
                   "marked cell's row."),
    .shape = Shape::Group,
    .reduce = ReduceRowIndexer,
};

extern const Rule boxIndexerRule = {
    .name = "boxindexer",
    .title = Msg("Box indexer"),
    .meaning = Msg("A marked digit names the place at which its box has the number of the marked"
                   " cell's place."),
    .shape = Shape::Group,
    .needsRegions = true,
    .reduce = ReduceBoxIndexer,
};

}  // namespace qd::sudoku::variants
