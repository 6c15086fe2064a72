#include "sudoku/formats/grids/drawing.h"

#include <algorithm>
#include <array>

namespace qd::sudoku::formats {
namespace {

template <typename CellText>
std::string Draw(const Frame& frame, CellText textOf) {
  std::string text(frame.outerRule);
  for (int row = 0; row < 9; ++row) {
    if (row == 3 || row == 6) text += frame.innerRule;
    text += frame.left;
    for (int column = 0; column < 9; ++column) {
      if (column > 0) text += column % 3 == 0 ? frame.betweenBoxes : frame.betweenCells;
      text += textOf(Cell(row, column));
    }
    text += frame.right;
    text += '\n';
  }
  return text += frame.outerRule;
}

}  // namespace

std::string DrawGrid(const Grid& grid, const Frame& frame) {
  const std::string line = grid.ToLine();
  return Draw(frame, [&](Cell cell) { return line[cell.Index()]; });
}

std::string DrawMarks(const Grid& values, const CandidateGrid& marks) {
  PerCell<std::string> runs;
  std::array<std::size_t, 9> widths{};
  for (const Cell cell : CellSet::All()) {
    runs[cell] = (values[cell] != 0 ? DigitSet{values[cell]} : marks[cell]).ToString();
    if (runs[cell].empty()) runs[cell] = ".";
    widths[cell.Column()] = std::max(widths[cell.Column()], runs[cell].size());
  }
  std::string inner = "|";
  for (int column = 0; column < 9; column += 3) {
    inner.append(widths[column] + widths[column + 1] + widths[column + 2] + 6, '-');
    inner += column < 6 ? "+" : "|\n";
  }
  const std::string outer = "*" + std::string(inner.size() - 3, '-') + "*\n";
  return Draw({"| ", "  ", " | ", " |", inner, outer}, [&](Cell cell) {
    return runs[cell] + std::string(widths[cell.Column()] - runs[cell].size(), ' ');
  });
}

}  // namespace qd::sudoku::formats
