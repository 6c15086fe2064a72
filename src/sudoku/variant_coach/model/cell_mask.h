#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/bits.h"
#include "sudoku/rules/rules.h"

namespace qd::sudoku::variants::coach {

inline constexpr int maxCells = maxSize * maxSize;

/// A set of cells on a grid of any size, which a loop visits in reading order.
class CellMask {
  static constexpr int wordCount = maxCells / 64;
  using Words = std::array<std::uint64_t, wordCount>;

 public:
  /// Works on a copy, so the set may change under it.
  class Iterator {
   public:
    explicit Iterator(const Words& words) : words_(words), word_(words[0]) { Settle(); }
    int operator*() const { return index_ * 64 + std::countr_zero(word_); }
    void operator++() {
      word_ &= word_ - 1;
      Settle();
    }
    bool operator!=(int /*end*/) const { return word_ != 0; }

   private:
    void Settle() {
      while (word_ == 0 && index_ < wordCount - 1) word_ = words_[++index_];
    }

    Words words_;
    std::uint64_t word_;
    int index_ = 0;
  };

  CellMask() = default;
  explicit CellMask(const Cells& cells) {
    for (const int cell : cells) Add(cell);
  }
  static CellMask Of(int cell) {
    CellMask mask;
    mask.Add(cell);
    return mask;
  }

  void Add(int cell) { words_[cell >> 6] |= std::uint64_t{1} << (cell & 63); }
  void Remove(int cell) { words_[cell >> 6] &= ~(std::uint64_t{1} << (cell & 63)); }
  [[gnu::always_inline]] bool Has(int cell) const {
    return (words_[cell >> 6] >> (cell & 63) & 1) != 0;
  }
  [[gnu::always_inline]] bool Empty() const {
    return (words_[0] | words_[1] | words_[2] | words_[3]) == 0;
  }
  [[gnu::always_inline]] bool Meets(const CellMask& other) const {
    return !(*this & other).Empty();
  }
  [[gnu::always_inline]] bool Contains(const CellMask& other) const {
    return (other - *this).Empty();
  }
  [[gnu::always_inline]] int Size() const {
    const int low = CountBits(words_[0]) + CountBits(words_[1]);
    return (words_[2] | words_[3]) == 0 ? low : low + CountBits(words_[2]) + CountBits(words_[3]);
  }
  std::uint64_t Hash() const {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words_)
      hash = std::rotl((hash ^ word) * 0x9E3779B97F4A7C15, 29);
    return hash;
  }
  /// Of a set that is not empty.
  int First() const { return *begin(); }
  Cells List() const {
    Cells cells;
    cells.reserve(Size());
    for (const int cell : *this) cells.push_back(cell);
    return cells;
  }

  Iterator begin() const { return Iterator(words_); }
  int end() const { return 0; }

  [[gnu::always_inline]] CellMask operator|(const CellMask& other) const {
    const Words& with = other.words_;
    return CellMask(
        Words{words_[0] | with[0], words_[1] | with[1], words_[2] | with[2], words_[3] | with[3]});
  }
  [[gnu::always_inline]] CellMask operator&(const CellMask& other) const {
    const Words& with = other.words_;
    return CellMask(
        Words{words_[0] & with[0], words_[1] & with[1], words_[2] & with[2], words_[3] & with[3]});
  }
  [[gnu::always_inline]] CellMask operator-(const CellMask& other) const {
    const Words& less = other.words_;
    return *this & CellMask(Words{~less[0], ~less[1], ~less[2], ~less[3]});
  }
  [[gnu::always_inline]] CellMask& operator|=(const CellMask& other) {
    return *this = *this | other;
  }
  [[gnu::always_inline]] CellMask& operator&=(const CellMask& other) {
    return *this = *this & other;
  }
  [[gnu::always_inline]] CellMask& operator-=(const CellMask& other) {
    return *this = *this - other;
  }
  bool operator==(const CellMask& other) const { return words_ == other.words_; }

 private:
  explicit CellMask(const Words& words) : words_(words) {}

  Words words_{};
};

}  // namespace qd::sudoku::variants::coach
