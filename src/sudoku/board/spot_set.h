#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>

#include "sudoku/board/spot.h"
#include "sudoku/grid/cell_set.h"

namespace qd::sudoku {

/// A set of cells of a board of any size. It does not know that size, so it has no complement.
class SpotSet {
 public:
  class Iterator;

  SpotSet() = default;
  SpotSet(std::initializer_list<Spot> cells);
  // NOLINTNEXTLINE(google-explicit-constructor): it widens.
  SpotSet(CellSet cells);

  /// Every cell of a board of that size.
  static SpotSet All(int size = largestSize);
  /// The rectangle between two corners.
  static SpotSet Between(Spot topLeft, Spot bottomRight);
  /// The cells with these numbers: see Spot::Numbered.
  static SpotSet Numbered(std::span<const int> numbers, int size);

  bool Empty() const;
  int Size() const;
  bool IsSingle() const { return Size() == 1; }
  bool Has(Spot cell) const;
  /// Whether every cell of `other` is here.
  bool Contains(const SpotSet& other) const { return (other - *this).Empty(); }
  /// Whether the two share a cell.
  bool Meets(const SpotSet& other) const { return !(*this & other).Empty(); }
  /// The first cell of a set that is not empty.
  Spot First() const;

  void Add(Spot cell);
  void Remove(Spot cell);

  Iterator begin() const;
  std::default_sentinel_t end() const { return {}; }

  SpotSet operator|(const SpotSet& other) const;
  SpotSet operator&(const SpotSet& other) const;
  SpotSet operator-(const SpotSet& other) const;
  SpotSet operator^(const SpotSet& other) const { return (*this | other) - (*this & other); }
  SpotSet& operator|=(const SpotSet& other) { return *this = *this | other; }
  SpotSet& operator&=(const SpotSet& other) { return *this = *this & other; }
  SpotSet& operator-=(const SpotSet& other) { return *this = *this - other; }
  bool operator==(const SpotSet&) const = default;

 private:
  /// Four rows to a word.
  std::array<std::uint64_t, 4> words_{};
};

/// Walks the cells by rows from the top left.
class SpotSet::Iterator {
 public:
  explicit Iterator(const SpotSet& cells) : rest_(cells) { ++*this; }

  Spot operator*() const { return cell_; }
  void operator++();
  bool operator==(std::default_sentinel_t /*end*/) const { return ended_; }

 private:
  SpotSet rest_;
  Spot cell_;
  bool ended_ = false;
};

inline SpotSet::Iterator SpotSet::begin() const { return Iterator(*this); }

/// Such as `r1c1, r1c5 and r2c2`; a long list ends in a count.
std::string NameCells(const SpotSet& cells);

}  // namespace qd::sudoku
