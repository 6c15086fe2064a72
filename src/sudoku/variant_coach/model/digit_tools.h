#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "common/bits.h"
#include "sudoku/rules/digits.h"

namespace qd::sudoku::variants::coach {

/// Digits where many are kept in a row.
using PackedDigits = std::uint16_t;

/// Whether a set has one digit at most.
constexpr bool IsDecided(Digits digits) { return (digits & (digits - 1)) == 0; }
constexpr int Highest(Digits digits) { return static_cast<int>(std::bit_width(digits)); }

/// Lets a loop visit the digits of a set, from the lowest.
class EachDigit {
 public:
  explicit constexpr EachDigit(Digits digits) : left_(digits) {}

  constexpr EachDigit begin() const { return *this; }
  constexpr int end() const { return 0; }
  constexpr int operator*() const { return Lowest(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator!=(int /*end*/) const { return left_ != 0; }

 private:
  Digits left_;
};

constexpr Digits UnionOf(std::span<const PackedDigits> cells) {
  Digits all = 0;
  for (const Digits digits : cells) all |= digits;
  return all;
}

/// The sets of `count` different digits with this total, in rising order. Some may have digits
/// above `size`.
std::span<const PackedDigits> SetsWithSum(int count, int total, int size);

/// Whether the cells have each digit of the set between them, and each has one of them.
constexpr bool MayHoldSet(std::span<const PackedDigits> cells, Digits set) {
  Digits found = 0;
  for (const Digits digits : cells) {
    if ((digits & set) == 0) return false;
    found |= digits;
  }
  return (set & ~found) == 0;
}

/// Whether the cells can take one digit each of a set of as many. If so, adds to `used` the
/// candidates that some such arrangement uses.
bool Arrange(std::span<const PackedDigits> cells, Digits set, PackedDigits* used);

}  // namespace qd::sudoku::variants::coach
