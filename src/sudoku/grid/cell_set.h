#pragma once

#include <cstdint>
#include <initializer_list>

#include "common/bits.h"
#include "sudoku/grid/cell.h"

namespace qd::sudoku {

/// A set of cells, one bit for each.
class CellSet {
 public:
  using Bits = __uint128_t;

  /// Walks the cells by rows from the top left.
  struct Iterator {
    Bits bits;

    constexpr Cell operator*() const {
      const auto low = static_cast<std::uint64_t>(bits);
      const auto high = static_cast<std::uint64_t>(bits >> 64);
      // std::countr_zero allows for no bit at all, and GCC then warns of a cell 128.
      return Cell(low != 0 ? __builtin_ctzll(low) : 64 + __builtin_ctzll(high));
    }
    constexpr void operator++() { bits &= bits - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr CellSet() = default;
  constexpr CellSet(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) Add(cell);
  }

  static constexpr CellSet All() { return CellSet((Bits{1} << cellCount) - 1); }

  constexpr Bits ToBits() const { return bits_; }
  constexpr bool Empty() const { return bits_ == 0; }
  constexpr int Size() const {
    return CountBits(static_cast<std::uint64_t>(bits_)) +
           CountBits(static_cast<std::uint64_t>(bits_ >> 64));
  }
  /// Whether the size is 1, without counting.
  constexpr bool IsSingle() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
  constexpr bool Has(Cell cell) const { return (bits_ >> cell.Index() & 1) != 0; }
  /// Whether every cell of `other` is here.
  constexpr bool Contains(CellSet other) const { return (other - *this).Empty(); }
  /// Whether the two share a cell.
  constexpr bool Meets(CellSet other) const { return (bits_ & other.bits_) != 0; }
  /// The first cell of a set that is not empty.
  constexpr Cell First() const { return *begin(); }

  constexpr void Add(Cell cell) { bits_ |= Bits{1} << cell.Index(); }
  constexpr void Remove(Cell cell) { bits_ &= ~(Bits{1} << cell.Index()); }

  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  constexpr CellSet operator|(CellSet other) const { return CellSet(bits_ | other.bits_); }
  constexpr CellSet operator&(CellSet other) const { return CellSet(bits_ & other.bits_); }
  constexpr CellSet operator^(CellSet other) const { return CellSet(bits_ ^ other.bits_); }
  constexpr CellSet operator-(CellSet other) const { return CellSet(bits_ & ~other.bits_); }
  constexpr CellSet operator~() const { return All() - *this; }
  constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
  constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
  constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
  constexpr bool operator==(const CellSet&) const = default;

 private:
  explicit constexpr CellSet(Bits bits) : bits_(bits) {}

  Bits bits_ = 0;
};

}  // namespace qd::sudoku
