#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "sudoku/board/tiling.h"

namespace qd::sudoku {

/// The kinds of view. A band is the boxes across the board, a stack those down it. In a jigsaw a
/// box is a region.
enum class RegionKind : std::uint8_t {
  Row,
  Column,
  Box,
  Band,
  Stack,
  Digit,
  Cage,
  Line,
  Rectangle
};

/// A kind of region that is chosen by a number.
struct NumberedKind {
  RegionKind kind;
  std::string_view name;

  /// How many of them a board has.
  int Count(const Tiling& tiling = {}) const;
};

/// The kinds that follow from a board's tiling alone, in the order of RegionKind.
inline constexpr std::array<NumberedKind, 6> numberedKinds = {{
    {RegionKind::Row, "row"},
    {RegionKind::Column, "column"},
    {RegionKind::Box, "box"},
    {RegionKind::Band, "band"},
    {RegionKind::Stack, "stack"},
    {RegionKind::Digit, "digit"},
}};

/// A kind's name for a player, such as "Row" or "Cells".
std::string RegionKindTitle(RegionKind kind, const Tiling& tiling = {});

/// What a view shows: some cells of a board, or one digit over all of it.
class Region {
 public:
  /// The whole board.
  Region() : Region(Tiling()) {}
  explicit Region(const Tiling& tiling);
  /// One of numberedKinds, counted from 1. Throws std::invalid_argument if there is no such one.
  Region(RegionKind kind, std::int64_t number, const Tiling& tiling = {});
  /// A cage or a line, which has these cells.
  Region(RegionKind kind, int number, const SpotSet& cells, const Tiling& tiling);
  /// The rectangle between two opposite corners.
  Region(Spot corner, Spot opposite, const Tiling& tiling = {});

  /// The number of the region of one of numberedKinds, not a digit, that holds the cell; or 0.
  static int NumberHolding(RegionKind kind, Spot cell, const Tiling& tiling = {});
  /// The smallest rectangle round some cells, of which there must be one.
  static Region Around(const SpotSet& cells, const Tiling& tiling = {});
  /// Reads what Name writes, but for cages and lines, which take Rulebook::ParseView. Throws
  /// std::invalid_argument with the reason.
  static Region Parse(std::string_view text, const Tiling& tiling = {});

  /// As it is typed and stored, such as `row 3`, `digit 7` or `r1c1-r4c6`.
  std::string Name() const;
  /// For a player, such as "Row 3" or "Cells r1c1-r4c6".
  std::string Title() const;
  RegionKind Kind() const { return kind_; }
  /// Its number, from 1; 0 for a rectangle.
  int Number() const { return number_; }
  /// The digit that it follows, or 0 if it shows all.
  int Digit() const { return kind_ == RegionKind::Digit ? number_ : 0; }
  /// That of the whole board.
  const Tiling& GetTiling() const { return tiling_; }
  /// The corners and the size of the rectangle round it.
  Spot TopLeft() const { return topLeft_; }
  Spot BottomRight() const { return bottomRight_; }
  int Rows() const { return bottomRight_.Row() - topLeft_.Row() + 1; }
  int Columns() const { return bottomRight_.Column() - topLeft_.Column() + 1; }
  /// The cells of that rectangle.
  SpotSet Bounds() const { return SpotSet::Between(topLeft_, bottomRight_); }
  bool IsWhole() const { return cells_ == SpotSet::All(tiling_.size); }
  bool Has(Spot cell) const { return cells_.Has(cell); }
  SpotSet Cells() const { return cells_; }
  /// Its cell that is closest to the given one.
  Spot Nearest(Spot cell) const;
  /// The cell some rows down and columns right of one of its own, wrapping round its edges.
  Spot Moved(Spot from, int rows, int columns) const;

  bool operator==(const Region&) const = default;

 private:
  void Cover(const SpotSet& cells);

  RegionKind kind_ = RegionKind::Rectangle;
  int number_ = 0;
  Spot topLeft_;
  Spot bottomRight_;
  SpotSet cells_;
  Tiling tiling_;
};

}  // namespace qd::sudoku
