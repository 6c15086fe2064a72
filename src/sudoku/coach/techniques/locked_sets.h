#pragma once

#include <array>
#include <cstdint>

#include "sudoku/grid/digit_set.h"

// Subsets and basic fish are one search: N of nine items that between them have only N of nine
// values. Items and values are both numbered from 1, so a DigitSet holds either.
namespace qd::sudoku {

/// The values of the items 1 to 9, at the indexes 0 to 8.
using ItemValues = std::array<DigitSet, 9>;

/// For each value, the items that have it.
inline ItemValues Transposed(const ItemValues& values) {
  // Each word has 16 bits for each of four items. A product gathers a bit of each at the top.
  std::array<std::uint64_t, 2> words{};
  for (int item = 0; item < 8; ++item) {
    words[item / 4] |= std::uint64_t{values[item].Bits()} << item % 4 * 16;
  }
  constexpr std::uint64_t lowBits = 0x0001'0001'0001'0001;
  constexpr std::uint64_t gather = 0x0001'0002'0004'0008;
  ItemValues items;
  for (int value = 0; value < 9; ++value) {
    const std::uint64_t eight = (words[0] >> value & lowBits) | (words[1] >> value & lowBits) << 4;
    items[value] = DigitSet::FromBits(static_cast<unsigned>(eight * gather >> 48) |
                                      (values[8].Bits() >> value & 1) << 8);
  }
  return items;
}

/// The items that have from `fewest` to `most` values.
inline DigitSet ItemsWith(const ItemValues& values, int fewest, int most) {
  unsigned items = 0;
  for (int item = 0; item < 9; ++item) {
    const int count = values[item].Size();
    items |= (unsigned{count >= fewest} & unsigned{count <= most}) << item;
  }
  return DigitSet::FromBits(items);
}

/// Adds `left` more of the `open` items to those chosen, within `size` values.
template <typename Visit>
bool ExtendLockedSet(const ItemValues& values, int size, int left, DigitSet open, DigitSet chosen,
                     DigitSet used, const Visit& visit) {
  if (left == 0) return used.Size() == size && visit(chosen, used);
  for (int spare = open.Size() - left; spare >= 0; --spare) {
    const int item = open.First();
    open.Remove(item);
    const DigitSet wider = used | values[item - 1];
    if (wider.Size() <= size &&
        ExtendLockedSet(values, size, left - 1, open, chosen | DigitSet{item}, wider, visit)) {
      return true;
    }
  }
  return false;
}

/// Calls `visit(items, values)` for every locked set of `size` items that each have at least two
/// values, until it returns true.
template <typename Visit>
bool ForEachLockedSet(const ItemValues& values, int size, const Visit& visit) {
  const DigitSet open = ItemsWith(values, 2, size);
  return open.Size() >= size && ExtendLockedSet(values, size, size, open, {}, {}, visit);
}

}  // namespace qd::sudoku
