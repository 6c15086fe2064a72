#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "sudoku/grid/cell_set.h"
#include "sudoku/grid/digit_set.h"

namespace qd::sudoku {

/// One value for each cell.
template <typename Value>
struct PerCell {
  std::array<Value, cellCount> values{};

  constexpr Value& operator[](Cell cell) { return values[cell.Index()]; }
  constexpr const Value& operator[](Cell cell) const { return values[cell.Index()]; }
  constexpr bool operator==(const PerCell&) const = default;
};

/// The digits that each cell may still take, or that a player has noted there.
using CandidateGrid = PerCell<DigitSet>;

/// 81 digits, with 0 for a blank. It need not obey the rules.
class Grid {
 public:
  /// Reads exactly 81 characters, `.` or `0` for a blank, or throws std::invalid_argument.
  /// What people type or save goes through the formats' reader instead.
  static Grid FromLine(std::string_view line);

  /// 81 characters.
  std::string ToLine(char blank = '.') const;

  int operator[](Cell cell) const { return digits_[cell.Index()]; }
  void Set(Cell cell, int digit) { digits_[cell.Index()] = static_cast<std::uint8_t>(digit); }
  /// The bytes themselves, for code that works on many at once.
  std::array<std::uint8_t, cellCount>& Digits() { return digits_; }
  const std::array<std::uint8_t, cellCount>& Digits() const { return digits_; }

  /// The cells that hold `digit`; for 0, the blank ones.
  CellSet CellsWith(int digit) const;
  CellSet Filled() const { return ~CellsWith(0); }
  /// The cells whose digit stands again in one of their houses.
  CellSet Clashes() const;
  /// Whether it is full and has no clash.
  bool IsSolved() const;
  /// Whether it has every digit of `part` in the same place.
  bool Extends(const Grid& part) const;
  /// For each blank cell, the digits that none of its peers holds; nothing for a filled one.
  CandidateGrid Candidates() const;

  auto operator<=>(const Grid&) const = default;

 private:
  std::array<std::uint8_t, cellCount> digits_{};
};

}  // namespace qd::sudoku
