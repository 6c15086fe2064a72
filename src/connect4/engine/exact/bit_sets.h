#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/bits.h"

namespace qd::connect4 {

/// The cells of a board that needs more than 64 bits.
__extension__ using WideCells = unsigned __int128;

/// The number of cells in a set.
inline int Count(std::uint64_t cells) { return CountBits(cells); }
inline int Count(WideCells cells) {
  return CountBits(static_cast<std::uint64_t>(cells)) +
         CountBits(static_cast<std::uint64_t>(cells >> 64));
}

/// The lowest cell of a set that is not empty.
inline int First(std::uint64_t cells) { return __builtin_ctzll(cells); }
inline int First(WideCells cells) {
  const auto low = static_cast<std::uint64_t>(cells);
  return low != 0 ? First(low) : 64 + First(static_cast<std::uint64_t>(cells >> 64));
}

/// The highest cell of a set that is not empty.
inline int Last(std::uint64_t cells) { return 63 - __builtin_clzll(cells); }
inline int Last(WideCells cells) {
  const auto high = static_cast<std::uint64_t>(cells >> 64);
  return high != 0 ? 64 + Last(high) : Last(static_cast<std::uint64_t>(cells));
}

/// The set without its lowest cell.
template <typename Cells>
constexpr Cells WithoutFirst(Cells cells) {
  return cells & (cells - 1);
}

/// A set of lines of four, by their numbers.
template <int words>
class LineSet {
 public:
  static constexpr int capacity = 64 * words;

  void Add(int line) { bits_[line / 64] |= std::uint64_t{1} << (line % 64); }

  bool Any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : bits_) all |= word;
    return all != 0;
  }
  int Count() const {
    int count = 0;
    for (const std::uint64_t word : bits_) count += CountBits(word);
    return count;
  }
  /// The lowest line, or `capacity` if there is none.
  int First() const {
    int word = 0;
    while (word < words - 1 && bits_[word] == 0) ++word;
    return 64 * word + std::countr_zero(bits_[word]);
  }
  /// Removes the lowest line and returns it, as First does.
  int TakeFirst() {
    const int first = First();
    bool borrow = true;
    for (std::uint64_t& word : bits_) {
      const bool empty = word == 0;
      word &= word - (borrow ? 1 : 0);
      borrow = borrow && empty;
    }
    return first;
  }

  friend LineSet operator&(LineSet left, const LineSet& right) {
    for (int word = 0; word < words; ++word) left.bits_[word] &= right.bits_[word];
    return left;
  }
  friend LineSet operator|(LineSet left, const LineSet& right) {
    for (int word = 0; word < words; ++word) left.bits_[word] |= right.bits_[word];
    return left;
  }
  friend LineSet operator^(LineSet left, const LineSet& right) {
    for (int word = 0; word < words; ++word) left.bits_[word] ^= right.bits_[word];
    return left;
  }
  /// The lines of the left that are not in the right.
  friend LineSet operator-(LineSet left, const LineSet& right) {
    for (int word = 0; word < words; ++word) left.bits_[word] &= ~right.bits_[word];
    return left;
  }

 private:
  std::array<std::uint64_t, words> bits_;
};

}  // namespace qd::connect4
