#pragma once

#include "connect4/board/shape.h"
#include "connect4/engine/exact/bit_sets.h"

namespace qd::connect4 {

/// The number of lines of four on a board, not counting the upright ones.
constexpr int CountLines(const Shape& shape) {
  return (shape.width - 3) * (shape.height + 2 * (shape.height - 3));
}

/// Everything about a size of board that the exact search looks up.
///
/// A cell is a bit, column by column, with a spare bit on top of each column:
///
///      6 13 20 27 34 41 48    spare
///      5 12 19 26 33 40 47    upper
///      4 11 18 25 32 39 46    lower
///      3 10 17 24 31 38 45    upper
///      2  9 16 23 30 37 44    lower
///      1  8 15 22 29 36 43    upper
///      0  7 14 21 28 35 42    lower
///
/// Rows are paired from the top. A player who always answers in the same column gets the upper
/// cells. Level and diagonal lines of four are numbered, so that a set of them is a word or two;
/// upright lines are left to shifts.
template <typename CellBits, int lineWords>
struct Geometry {
  using Cells = CellBits;
  using Lines = LineSet<lineWords>;
  static constexpr int cellBits = 8 * sizeof(Cells);

  /// What is known of one cell.
  struct Cell {
    Lines through;
    /// The lines that cross the upper cells above this one, and those that cross the lower.
    Lines upperAbove;
    Lines lowerAbove;
    /// This cell and all above it.
    Cells stack;
    Cells column;
    /// The number of cells above.
    int headroom;
  };

  explicit Geometry(const Shape& shape)
      : width(shape.width), height(shape.height), size(shape.Cells()) {
    for (int x = 0; x < width; ++x) {
      bottom |= Bit(Index(x, 0));
      for (int y = 0; y < height; ++y) {
        ((height - y) % 2 == 1 ? upper : lower) |= Bit(Index(x, y));
      }
    }
    board = upper | lower;
    // Numbered from the bottom up: a low line is the likeliest to be a danger.
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x + 3 < width; ++x) {
        AddLine(x, y, 0);
        if (y + 3 < height) AddLine(x, y, 1);
        if (y + 3 < height) AddLine(x, y + 3, -1);
      }
    }
    for (int x = 0; x < width; ++x) DescribeColumn(x);
  }

  static Cells Bit(int cell) { return Cells{1} << cell; }
  int Index(int column, int row) const { return column * (height + 1) + row; }

  /// The set as seen in a mirror, spare bits included.
  Cells Mirrored(Cells set) const {
    const Cells firstColumn = Bit(height + 1) - 1;
    Cells image = 0;
    for (int x = 0; x < width; ++x, set >>= height + 1) {
      image = image << (height + 1) | (set & firstColumn);
    }
    return image;
  }

  int width;
  int height;
  int size;
  Cells bottom = 0;
  Cells upper = 0;
  Cells lower = 0;
  Cells board = 0;
  Lines allLines = {};
  std::array<Cell, cellBits> cells = {};
  /// The cells of each line, and an empty set for no line.
  std::array<Cells, Lines::capacity + 1> cellsOf = {};
  /// The lines that reach into the top n rows.
  std::array<Lines, Shape::largestSide + 1> reachingTop = {};

 private:
  void AddLine(int x, int y, int slope) {
    const int line = allLines.Count();
    allLines.Add(line);
    for (int step = 0; step < 4; ++step) {
      const int row = y + slope * step;
      cellsOf[line] |= Bit(Index(x + step, row));
      cells[Index(x + step, row)].through.Add(line);
      for (int rows = height - row; rows <= Shape::largestSide; ++rows) reachingTop[rows].Add(line);
    }
  }

  void DescribeColumn(int x) {
    const Cells column = (Bit(height) - 1) << Index(x, 0);
    for (int y = height - 1; y >= 0; --y) {
      Cell& cell = cells[Index(x, y)];
      const Cell& next = cells[Index(x, y + 1)];
      cell.headroom = height - 1 - y;
      const bool nextIsUpper = cell.headroom % 2 == 1;
      cell.upperAbove = nextIsUpper ? next.upperAbove | next.through : next.upperAbove;
      cell.lowerAbove = nextIsUpper ? next.lowerAbove : next.lowerAbove | next.through;
      cell.stack = next.stack | Bit(Index(x, y));
      cell.column = column;
    }
  }
};

/// The geometry of 7x6 and the sizes near it, where everything fits a word.
using SmallGeometry = Geometry<std::uint64_t, 1>;

}  // namespace qd::connect4
