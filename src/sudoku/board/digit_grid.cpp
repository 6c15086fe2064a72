#include "sudoku/board/digit_grid.h"

#include <algorithm>
#include <stdexcept>

#include "common/translate.h"
#include "sudoku/board/digit_mask.h"
#include "sudoku/rules/puzzle.h"

namespace qd::sudoku {

DigitGrid DigitGrid::Of(int size, std::span<const std::uint8_t> digits) {
  DigitGrid grid;
  grid.size_ = static_cast<std::uint8_t>(size);
  std::ranges::copy(digits, grid.digits_.begin());
  return grid;
}

DigitGrid DigitGrid::FromLine(std::string_view line, int size) {
  if (size == classicSize) return Grid::FromLine(line);
  const auto fail = [size] {
    return std::invalid_argument(Tr("expected {count} digits up to {last}, or dots",
                                    Arg("count", size * size),
                                    Arg("last", std::string{variants::DigitSymbol(size)})));
  };
  if (std::ssize(line) != size * size) throw fail();
  DigitGrid grid = Of(size);
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::optional<int> digit = DigitOfSymbol(line[at], size);
    if (!digit && line[at] != '.' && line[at] != '0') throw fail();
    grid.digits_[at] = static_cast<std::uint8_t>(digit.value_or(0));
  }
  return grid;
}

std::string DigitGrid::ToLine() const { return variants::ToLine(ByRows()); }

std::vector<std::uint8_t> DigitGrid::ByRows() const {
  return {digits_.begin(), digits_.begin() + size_ * size_};
}

Grid DigitGrid::Classic() const {
  Grid grid;
  std::copy_n(digits_.begin(), cellCount, grid.Digits().begin());
  return grid;
}

SpotSet DigitGrid::CellsWith(int digit) const {
  SpotSet cells;
  for (int row = 0; row < size_; ++row) {
    for (int column = 0; column < size_; ++column) {
      if ((*this)[{row, column}] == digit) cells.Add({row, column});
    }
  }
  return cells;
}

SpotSet DigitGrid::Against(const DigitGrid& other) const {
  SpotSet cells;
  for (int at = 0; at < size_ * size_; ++at) {
    if (digits_[at] != 0 && digits_[at] != other.digits_[at]) cells.Add(Spot::Numbered(at, size_));
  }
  return cells;
}

}  // namespace qd::sudoku
