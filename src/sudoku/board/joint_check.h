#pragma once

#include <span>

#include "sudoku/board/partial_check.h"

// What only several primitives of one constraint show together: that a cage's sum needs different
// digits, and that the steps along a line must all be made.
namespace qd::sudoku {

/// Adds the breaches of those constraints that have none yet.
void AddJointBreaches(const variants::Primitives& primitives, int size,
                      std::span<const std::uint8_t> values, std::vector<Breach>& breaches);

/// Takes out of the blank cells' digits those that would make such a breach.
void NarrowJointly(const variants::Primitives& primitives, int size,
                   std::span<const std::uint8_t> values, std::vector<variants::Digits>& digits);

}  // namespace qd::sudoku
