#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/rules/primitives.h"

// What the primitives make of a grid that still has blanks, by looking and without any search.
namespace qd::sudoku {

/// Digits that cannot all stand.
struct Breach {
  /// As in a primitive: a constraint's index, or below 0 for a row, a column or a region.
  int source = 0;
  /// The filled cells that take part, by their numbers.
  variants::Cells cells;
};

/// One for each primitive that no way of filling its blanks can mend, as far as its own bounds
/// and joint_check.h show. For a full grid that is exact.
std::vector<Breach> FindBreaches(const variants::Primitives& primitives, int size,
                                 std::span<const std::uint8_t> values);

/// For each blank cell, the digits that would make no new breach, but for one of a Machine; nothing
/// for a filled cell.
std::vector<variants::Digits> HarmlessDigits(const variants::Primitives& primitives, int size,
                                             std::span<const std::uint8_t> values);

}  // namespace qd::sudoku
