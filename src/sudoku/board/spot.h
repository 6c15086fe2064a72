#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/grid/cell.h"
#include "sudoku/rules/digits.h"

// The values of this folder are those of sudoku/grid for a board of any size. A classic value
// widens to its counterpart by itself.
namespace qd::sudoku {

inline constexpr int classicSize = 9;
inline constexpr int largestSize = variants::maxSize;

/// A cell of a board of any size. Rows and columns count from 0; names count from 1.
class Spot {
 public:
  constexpr Spot() = default;
  constexpr Spot(int row, int column)
      : bit_(static_cast<std::uint8_t>(row * largestSize + column)) {}
  // NOLINTNEXTLINE(google-explicit-constructor): it widens.
  constexpr Spot(Cell cell) : Spot(cell.Row(), cell.Column()) {}

  /// The cell with that number, by rows from 0, on a board of that size.
  static constexpr Spot Numbered(int number, int size) { return {number / size, number % size}; }
  /// The cell of such a board that a name such as `r3c4` or `R12C4` stands for.
  static std::optional<Spot> Parse(std::string_view name, int size = largestSize);

  constexpr int Row() const { return bit_ / largestSize; }
  constexpr int Column() const { return bit_ % largestSize; }
  /// What Numbered takes.
  constexpr int Number(int size) const { return Row() * size + Column(); }
  constexpr bool IsWithin(int size) const { return Row() < size && Column() < size; }
  /// Such as `r3c4`.
  std::string Name() const;

  constexpr auto operator<=>(const Spot&) const = default;

 private:
  std::uint8_t bit_ = 0;
};

/// A digit in a cell.
struct SpotDigit {
  Spot cell;
  int digit = 0;

  constexpr auto operator<=>(const SpotDigit&) const = default;
};

/// An arrow of a chain. Strong: if `from` is false, `to` is true. Weak: the other way round.
struct SpotLink {
  SpotDigit from;
  SpotDigit to;
  bool strong = false;

  bool operator==(const SpotLink&) const = default;
};

/// One value for each cell of a board, by rows.
template <typename Value>
struct PerSpot {
  int size = classicSize;
  std::vector<Value> values = std::vector<Value>(size * size);

  Value& operator[](Spot cell) { return values[cell.Number(size)]; }
  const Value& operator[](Spot cell) const { return values[cell.Number(size)]; }
  bool operator==(const PerSpot&) const = default;
};

}  // namespace qd::sudoku
