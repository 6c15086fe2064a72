#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/grid/digit_set.h"

namespace qd::sudoku::formats {

/// What a line would be in a grid that is drawn over several lines.
enum class RowKind : std::uint8_t {
  /// Nine cells.
  Cells,
  /// Nine blanks that may as well be a rule or an empty line: `---------`, `,,,,,,,,`.
  Hollow,
  /// Mostly cells, but not nine good ones.
  Damaged,
  /// Part of a frame.
  Rule,
  /// Nothing but white space and separators.
  Empty,
  Words,
};

/// What stands in the place of one cell.
struct DrawnCell {
  /// None for a blank, and several for pencil marks.
  DigitSet digits;
  /// The sign that goes with the digits, such as `u` for an entry or a poster's `*`; else 0.
  char mark = 0;

  bool operator==(const DrawnCell&) const = default;
};

/// A line, read as a row of a grid in any of the layouts.
struct Row {
  /// The values of `blank` for an empty field of a table, and for a space.
  static constexpr char emptyField = ',';
  static constexpr char space = ' ';

  RowKind kind = RowKind::Words;
  std::array<DrawnCell, 9> cells{};
  /// How it writes a blank; 0 if it has none.
  char blank = 0;
  /// Whether each cell stands apart from the next, as pencil marks must.
  bool spaced = false;
  /// A digit before the nine cells, which is right only if it numbers the rows.
  std::optional<int> label;
  /// How many empty columns a spreadsheet may have before the grid, going by this row alone.
  /// `cells` is read with the least.
  int leastMargin = 0;
  int mostMargin = 0;
  /// What is wrong with a damaged row.
  std::string fault;

  /// Whether it counts from 0 or 1, as the heading of the columns does.
  bool CountsColumns() const;
};

/// Reads a line that has been folded to ASCII.
Row ReadRow(std::string_view line);

}  // namespace qd::sudoku::formats
