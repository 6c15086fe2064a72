#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace qd {

/// Seeded random numbers (SplitMix64) that are the same on every platform, which the standard
/// library's distributions and shuffle are not.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  /// One of many independent sequences of a seed, so that threads can share work in any order.
  static constexpr Random Stream(std::uint64_t seed, std::uint64_t index) {
    return Random(Mix(Mix(seed + stride) ^ index));
  }

  /// A seed that differs from run to run.
  static std::uint64_t FreshSeed();

  /// Scrambles 64 bits, one to one.
  static constexpr std::uint64_t Mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// 64 random bits.
  constexpr std::uint64_t Next() { return Mix(state_ += stride); }

  /// A number from 0 to `bound` - 1; `bound` must be positive.
  constexpr int Below(int bound) {
    return static_cast<int>(((Next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  /// Puts the items in a random order.
  template <typename Items>
  constexpr void Shuffle(Items&& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[Below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;
  std::uint64_t state_;
};

}  // namespace qd
