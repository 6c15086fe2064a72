#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace qd::sudoku {

inline constexpr int cellCount = 81;

/// A place on the board. Indexes, rows, columns and boxes count from 0; names count from 1.
class Cell {
 public:
  constexpr Cell() = default;
  /// Cells are indexed by rows from the top left.
  explicit constexpr Cell(int index) : index_(static_cast<std::uint8_t>(index)) {}
  constexpr Cell(int row, int column) : Cell(row * 9 + column) {}

  /// The cell that a name such as `r3c4` or `R3C4` stands for.
  static std::optional<Cell> Parse(std::string_view name);

  constexpr int Index() const { return index_; }
  constexpr int Row() const { return index_ / 9; }
  constexpr int Column() const { return index_ % 9; }
  constexpr int Box() const { return Row() / 3 * 3 + Column() / 3; }
  /// Such as `r3c4`.
  std::string Name() const;

  constexpr auto operator<=>(const Cell&) const = default;

 private:
  std::uint8_t index_ = 0;
};

/// A digit, 1 to 9, in a cell.
struct Candidate {
  Cell cell;
  int digit = 0;

  constexpr auto operator<=>(const Candidate&) const = default;
};

}  // namespace qd::sudoku
