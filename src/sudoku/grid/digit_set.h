#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string>

#include "common/bits.h"

namespace qd::sudoku {

/// A set of the digits 1 to 9. Digit d is bit d - 1.
class DigitSet {
 public:
  /// Walks the digits in rising order.
  struct Iterator {
    unsigned bits;

    constexpr int operator*() const { return std::countr_zero(bits) + 1; }
    constexpr void operator++() { bits &= bits - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };

  constexpr DigitSet() = default;
  constexpr DigitSet(std::initializer_list<int> digits) {
    for (const int digit : digits) Add(digit);
  }

  static constexpr DigitSet FromBits(unsigned bits) {
    DigitSet set;
    set.bits_ = static_cast<std::uint16_t>(bits & 0x1ff);
    return set;
  }
  static constexpr DigitSet All() { return FromBits(0x1ff); }

  constexpr unsigned Bits() const { return bits_; }
  constexpr bool Empty() const { return bits_ == 0; }
  constexpr int Size() const { return CountBits(bits_); }
  constexpr bool Has(int digit) const { return (bits_ << 1 >> digit & 1) != 0; }
  /// Whether every digit of `other` is here.
  constexpr bool Contains(DigitSet other) const { return (other - *this).Empty(); }
  /// The lowest digit of a set that is not empty.
  constexpr int First() const { return *begin(); }
  /// Such as `259`.
  std::string ToString() const {
    std::string text;
    for (const int digit : *this) text += static_cast<char>('0' + digit);
    return text;
  }

  constexpr void Add(int digit) { *this |= FromBits(1U << digit >> 1); }
  constexpr void Remove(int digit) { *this -= FromBits(1U << digit >> 1); }

  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

  constexpr DigitSet operator|(DigitSet other) const { return FromBits(bits_ | other.bits_); }
  constexpr DigitSet operator&(DigitSet other) const { return FromBits(bits_ & other.bits_); }
  constexpr DigitSet operator^(DigitSet other) const { return FromBits(bits_ ^ other.bits_); }
  constexpr DigitSet operator-(DigitSet other) const { return FromBits(bits_ & ~other.bits_); }
  constexpr DigitSet operator~() const { return FromBits(~Bits()); }
  constexpr DigitSet& operator|=(DigitSet other) { return *this = *this | other; }
  constexpr DigitSet& operator&=(DigitSet other) { return *this = *this & other; }
  constexpr DigitSet& operator-=(DigitSet other) { return *this = *this - other; }
  constexpr bool operator==(const DigitSet&) const = default;

 private:
  std::uint16_t bits_ = 0;
};

}  // namespace qd::sudoku
