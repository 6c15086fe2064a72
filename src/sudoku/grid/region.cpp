#include "sudoku/grid/region.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "common/text.h"

namespace qd::sudoku {
namespace {

const NumberedKind& Describe(RegionKind kind) { return numberedKinds.at(static_cast<int>(kind)); }

int Wrapped(int value, int first, int count) {
  return first + ((value - first) % count + count) % count;
}

}  // namespace

Region::Region(RegionKind kind, std::int64_t number) : kind_(kind) {
  const NumberedKind& tiles = Describe(kind);
  if (number < 1 || number > tiles.count) {
    throw std::invalid_argument(
        fmt::format("there is no {} {}: choose 1 to {}", tiles.name, number, tiles.count));
  }
  number_ = static_cast<int>(number);
  const int across = 9 / tiles.columns;
  topLeft_ = Cell((number_ - 1) / across * tiles.rows % 9, (number_ - 1) % across * tiles.columns);
  bottomRight_ = Cell(topLeft_.Row() + tiles.rows - 1, topLeft_.Column() + tiles.columns - 1);
}

Region::Region(Cell corner, Cell opposite)
    : topLeft_(std::min(corner.Row(), opposite.Row()),
               std::min(corner.Column(), opposite.Column())),
      bottomRight_(std::max(corner.Row(), opposite.Row()),
                   std::max(corner.Column(), opposite.Column())) {}

Region Region::Holding(RegionKind kind, Cell cell) {
  const NumberedKind& tiles = Describe(kind);
  return {kind, cell.Row() / tiles.rows * (9 / tiles.columns) + cell.Column() / tiles.columns + 1};
}

Region Region::Around(CellSet cells) {
  int bottom = 0;
  int left = 8;
  int right = 0;
  for (const Cell cell : cells) {
    bottom = cell.Row();
    left = std::min(left, cell.Column());
    right = std::max(right, cell.Column());
  }
  return {Cell(cells.First().Row(), left), Cell(bottom, right)};
}

Region Region::Parse(std::string_view text) {
  const std::string lower = Lowercase(Trim(text));
  for (const NumberedKind& kind : numberedKinds) {
    if (!lower.starts_with(kind.name)) continue;
    const auto number = ParseInteger(Trim(std::string_view(lower).substr(kind.name.size())));
    if (number) return {kind.kind, *number};
  }
  const auto corners = Split(lower, '-');
  const auto first = Cell::Parse(Trim(corners.front()));
  const auto last = Cell::Parse(Trim(corners.back()));
  if (corners.size() <= 2 && first && last) return {*first, *last};
  throw std::invalid_argument(fmt::format(
      "{} is not a view: try row 3, column 2, box 5, band 1, stack 3, digit 7 or r1c1-r4c6",
      Quoted(Trim(text))));
}

std::string Region::Name() const {
  if (kind_ == RegionKind::Rectangle) return topLeft_.Name() + "-" + bottomRight_.Name();
  return fmt::format("{} {}", Describe(kind_).name, number_);
}

CellSet Region::Cells() const {
  CellSet cells;
  for (int row = topLeft_.Row(); row <= bottomRight_.Row(); ++row) {
    for (int column = topLeft_.Column(); column <= bottomRight_.Column(); ++column) {
      cells.Add({row, column});
    }
  }
  return cells;
}

Cell Region::Nearest(Cell cell) const {
  return {std::clamp(cell.Row(), topLeft_.Row(), bottomRight_.Row()),
          std::clamp(cell.Column(), topLeft_.Column(), bottomRight_.Column())};
}

Cell Region::Moved(Cell from, int rows, int columns) const {
  return {Wrapped(from.Row() + rows, topLeft_.Row(), Rows()),
          Wrapped(from.Column() + columns, topLeft_.Column(), Columns())};
}

}  // namespace qd::sudoku
