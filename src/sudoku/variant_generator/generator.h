#pragma once

#include <cstdint>

#include "common/cancellation.h"
#include "sudoku/rules/puzzle.h"
#include "sudoku/variant_generator/offers.h"

namespace qd::sudoku::variants {

/// A puzzle with one solution that meets the wish, the same for a seed everywhere. Each of its
/// rules is needed: without it there are several solutions. Throws std::invalid_argument, with the
/// words of WhyImpossible, for a wish that cannot be met, and Cancelled when asked to stop.
Puzzle Generate(const Wish& wish, std::uint64_t seed, CancelToken cancel = {});

}  // namespace qd::sudoku::variants
