#pragma once

#include <string>
#include <string_view>

#include "sudoku/grid/position.h"

namespace qd::sudoku::formats {

/// How a format draws a grid with one character a cell. Rules end in a line break, or are empty.
struct Frame {
  std::string_view left;
  std::string_view betweenCells;
  std::string_view betweenBoxes;
  std::string_view right;
  std::string_view innerRule;
  std::string_view outerRule;
};

/// The rows and rules of a grid, with dots for blanks.
std::string DrawGrid(const Grid& grid, const Frame& frame = {});

/// A pencil-mark grid: the digit of each filled cell, else its marks, else a dot.
std::string DrawMarks(const Grid& values, const CandidateGrid& marks);

}  // namespace qd::sudoku::formats
