#include <algorithm>
#include <functional>

#include "common/text.h"
#include "sudoku/formats/cells.h"
#include "sudoku/formats/table.h"

namespace qd::sudoku::formats {
namespace {

/// Whether the line is nine runs of rising digits, as a row of pencil marks without a frame is.
bool IsRowOfMarks(std::string_view line) {
  const std::vector<std::string_view> runs = Words(line);
  return runs.size() == 9 && std::all_of(runs.begin(), runs.end(), [](std::string_view run) {
           return std::is_sorted(run.begin(), run.end(), std::less_equal<>());
         });
}

}  // namespace

std::optional<Position> ReadSpacedLine(std::string_view line) {
  if (line.size() == cellCount + 2 && line.front() == '"' && line.back() == '"') {
    line = line.substr(1, cellCount);
  }
  if (line.size() > cellCount && Trim(line.substr(cellCount)).empty()) {
    line = line.substr(0, cellCount);
  }
  if (line.size() != cellCount || !HasOnly(line, " 123456789")) return std::nullopt;
  // A full grid that lost a cell, and has a space at one end, is not a puzzle with one blank.
  if (!HasAnyOf(Trim(line), " ") || IsRowOfMarks(line)) return std::nullopt;
  std::string cells(line);
  std::replace(cells.begin(), cells.end(), ' ', '.');
  return ReadCells(cells);
}

}  // namespace qd::sudoku::formats
