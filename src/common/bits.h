#pragma once

#include <cstdint>

namespace qd {

/// The number of set bits. For plain x86-64, std::popcount is a slow library call; this form stays
/// inline, and GCC turns it into one instruction wherever the target has it.
constexpr int CountBits(std::uint64_t bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
  return static_cast<int>((bits * 0x0101010101010101) >> 56);
}

}  // namespace qd
