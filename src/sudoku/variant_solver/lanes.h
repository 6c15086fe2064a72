#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace qd::sudoku::variants::solver {

/// A set of a variable's values. A cell's values are its digits, as in Digits.
using Mask = std::uint32_t;

/// Eight sets of digits that are worked on at once. Every 64-bit processor has such vectors.
inline constexpr int laneCount = 8;
using Lanes = std::uint16_t __attribute__((vector_size(2 * laneCount)));

inline Lanes InEveryLane(Mask digits) { return Lanes{} | static_cast<std::uint16_t>(digits); }

/// All ones in the lanes that are empty.
inline Lanes WhereEmpty(Lanes lanes) { return std::bit_cast<Lanes>(lanes == 0); }
inline Lanes WhereAtMostOne(Lanes lanes) { return WhereEmpty(lanes & (lanes - 1)); }

inline bool AnyFilled(Lanes lanes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  return (halves[0] | halves[1]) != 0;
}

inline Mask UnionOf(Lanes lanes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  std::uint64_t bits = halves[0] | halves[1];
  bits |= bits >> 32;
  return static_cast<std::uint16_t>(bits | bits >> 16);
}

inline constexpr Lanes laneBits = {1, 2, 4, 8, 16, 32, 64, 128};

/// A bit for each lane that is not empty.
inline Mask FilledLanes(Lanes lanes) { return UnionOf(laneBits & ~WhereEmpty(lanes)); }

}  // namespace qd::sudoku::variants::solver
