#include "sudoku/grid/cell.h"

#include "common/text.h"

namespace qd::sudoku {

std::optional<Cell> Cell::Parse(std::string_view name) {
  const std::string lower = Lowercase(name);
  const auto onBoard = [](char number) { return number >= '1' && number <= '9'; };
  if (lower.size() != 4 || lower[0] != 'r' || lower[2] != 'c') return std::nullopt;
  if (!onBoard(lower[1]) || !onBoard(lower[3])) return std::nullopt;
  return Cell(lower[1] - '1', lower[3] - '1');
}

std::string Cell::Name() const {
  return {'r', static_cast<char>('1' + Row()), 'c', static_cast<char>('1' + Column())};
}

}  // namespace qd::sudoku
