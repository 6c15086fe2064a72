#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>

#include "sudoku/grid/digit_set.h"
#include "sudoku/rules/digits.h"

namespace qd::sudoku {

/// A set of the digits 1 to 16. Digit d is bit d - 1.
class DigitMask {
 public:
  constexpr DigitMask() = default;
  constexpr DigitMask(std::initializer_list<int> digits) {
    for (const int digit : digits) Add(digit);
  }
  // NOLINTNEXTLINE(google-explicit-constructor): it widens.
  constexpr DigitMask(DigitSet digits) : bits_(static_cast<std::uint16_t>(digits.Bits())) {}

  static constexpr DigitMask FromBits(variants::Digits bits) {
    DigitMask mask;
    mask.bits_ = static_cast<std::uint16_t>(bits);
    return mask;
  }
  /// The digits from 1 to `last`.
  static constexpr DigitMask UpTo(int last) { return FromBits(variants::UpTo(last)); }

  constexpr variants::Digits Bits() const { return bits_; }
  constexpr bool Empty() const { return bits_ == 0; }
  constexpr int Size() const { return CountBits(bits_); }
  /// False for 0.
  constexpr bool Has(int digit) const { return (Bits() << 1 >> digit & 1) != 0; }
  /// Whether every digit of `other` is here.
  constexpr bool Contains(DigitMask other) const { return (other - *this).Empty(); }
  /// Such as `259A`: see variants::DigitSymbol.
  std::string ToString() const {
    std::string text;
    for (const int digit : *this) text += variants::DigitSymbol(digit);
    return text;
  }

  /// These do nothing for 0.
  constexpr void Add(int digit) { *this |= FromBits(1U << digit >> 1); }
  constexpr void Remove(int digit) { *this -= FromBits(1U << digit >> 1); }

  constexpr DigitSet::Iterator begin() const { return {bits_}; }
  constexpr DigitSet::Iterator end() const { return {0}; }

  constexpr DigitMask operator|(DigitMask other) const { return FromBits(bits_ | other.bits_); }
  constexpr DigitMask operator&(DigitMask other) const { return FromBits(bits_ & other.bits_); }
  constexpr DigitMask operator-(DigitMask other) const { return FromBits(bits_ & ~other.bits_); }
  constexpr DigitMask& operator|=(DigitMask other) { return *this = *this | other; }
  constexpr DigitMask& operator&=(DigitMask other) { return *this = *this & other; }
  constexpr DigitMask& operator-=(DigitMask other) { return *this = *this - other; }
  constexpr bool operator==(const DigitMask&) const = default;

 private:
  std::uint16_t bits_ = 0;
};

/// A digit as the player reads it: see variants::DigitSymbol.
inline std::string DigitName(int digit) { return {variants::DigitSymbol(digit)}; }

/// The digit, up to `size`, that `1` to `9` or `A` to `G` in either case stands for.
constexpr std::optional<int> DigitOfSymbol(char symbol, int size) {
  const int upper = symbol >= 'a' && symbol <= 'z' ? symbol - 'a' + 'A' : symbol;
  for (int digit = 1; digit <= size; ++digit) {
    if (variants::DigitSymbol(digit) == upper) return digit;
  }
  return std::nullopt;
}

}  // namespace qd::sudoku
