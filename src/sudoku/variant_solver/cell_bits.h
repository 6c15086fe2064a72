#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/bits.h"
#include "sudoku/rules/rules.h"

namespace qd::sudoku::variants::solver {

/// A set of cells, on a grid of any size.
class CellBits {
 public:
  CellBits() = default;
  explicit CellBits(const Cells& cells) {
    for (const int cell : cells) Add(cell);
  }

  void Add(int cell) { words_[cell >> 6] |= std::uint64_t{1} << (cell & 63); }
  void Remove(int cell) { words_[cell >> 6] &= ~(std::uint64_t{1} << (cell & 63)); }
  bool Has(int cell) const { return (words_[cell >> 6] >> (cell & 63) & 1) != 0; }
  bool Empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  int Size() const {
    int size = 0;
    for (const std::uint64_t word : words_) size += word == 0 ? 0 : CountBits(word);
    return size;
  }
  /// The lowest cell of a set that is not empty.
  int First() const {
    int index = 0;
    while (words_[index] == 0) ++index;
    return index * 64 + std::countr_zero(words_[index]);
  }
  /// The cells that are in the other set, or else those that are not.
  CellBits Where(CellBits other, bool in) const {
    const std::uint64_t flip = std::uint64_t{in} - 1;
    for (int index = 0; index < wordCount; ++index) {
      other.words_[index] = words_[index] & (other.words_[index] ^ flip);
    }
    return other;
  }
  /// Writes the cells in order, and returns where they end.
  int* CopyTo(int* next) const {
#pragma GCC unroll 4
    for (int index = 0; index < wordCount; ++index) {
      for (std::uint64_t word = words_[index]; word != 0; word &= word - 1) {
        *next++ = index * 64 + std::countr_zero(word);
      }
    }
    return next;
  }
  /// Adds the cells to the end of a list.
  void AppendTo(Cells& cells) const {
    std::array<int, maxSize * maxSize> list;
    cells.insert(cells.end(), list.data(), CopyTo(list.data()));
  }
  Cells List() const {
    Cells cells;
    AppendTo(cells);
    return cells;
  }

  CellBits operator|(CellBits other) const {
    for (int index = 0; index < wordCount; ++index) other.words_[index] |= words_[index];
    return other;
  }
  CellBits operator&(CellBits other) const {
    for (int index = 0; index < wordCount; ++index) other.words_[index] &= words_[index];
    return other;
  }
  CellBits operator-(CellBits other) const {
    for (int index = 0; index < wordCount; ++index) {
      other.words_[index] = words_[index] & ~other.words_[index];
    }
    return other;
  }
  bool operator==(const CellBits& other) const {
    return ((*this - other) | (other - *this)).Empty();
  }

 private:
  static constexpr int wordCount = maxSize * maxSize / 64;
  std::array<std::uint64_t, wordCount> words_{};
};

}  // namespace qd::sudoku::variants::solver
