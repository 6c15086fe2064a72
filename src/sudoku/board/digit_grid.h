#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/board/spot_set.h"
#include "sudoku/grid/grid.h"

namespace qd::sudoku {

/// The digits of a board of any size, with 0 for a blank. It need not obey any rule.
class DigitGrid {
 public:
  DigitGrid() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): it widens.
  DigitGrid(const Grid& grid) : DigitGrid(Of(classicSize, grid.Digits())) {}

  /// These digits by rows, and then blanks.
  static DigitGrid Of(int size, std::span<const std::uint8_t> digits = {});
  /// Reads what ToLine writes, and `0` for a blank. Throws std::invalid_argument.
  static DigitGrid FromLine(std::string_view line, int size);

  /// The number of its rows.
  int Size() const { return size_; }
  /// A character for each cell: see variants::DigitSymbol.
  std::string ToLine() const;
  std::vector<std::uint8_t> ByRows() const;
  /// It must be of the classic size.
  Grid Classic() const;

  int operator[](Spot cell) const { return digits_[cell.Number(size_)]; }
  void Set(Spot cell, int digit) { digits_[cell.Number(size_)] = static_cast<std::uint8_t>(digit); }

  /// The cells that hold `digit`; for 0, the blank ones.
  SpotSet CellsWith(int digit) const;
  SpotSet Filled() const { return SpotSet::All(size_) - CellsWith(0); }
  /// The filled cells in which the other has something else.
  SpotSet Against(const DigitGrid& other) const;
  /// Whether it has every digit of `part` in the same place.
  bool Extends(const DigitGrid& part) const { return part.Against(*this).Empty(); }

  bool operator==(const DigitGrid&) const = default;

 private:
  std::uint8_t size_ = classicSize;
  std::array<std::uint8_t, largestSize * largestSize> digits_{};
};

}  // namespace qd::sudoku
