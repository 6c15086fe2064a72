#pragma once

#include <atomic>
#include <cstdint>

#include "connect4/engine/exact/bit_sets.h"
#include "connect4/engine/score.h"

namespace qd::connect4 {

/// A range and the logarithm of the work that it took, in a few bits. All zero means nothing known.
template <int boundBits>
struct PackedRange {
  static constexpr int bits = 2 * boundBits + 5;
  static constexpr int offset = (1 << (boundBits - 1)) - 1;
  static constexpr unsigned boundMask = (1U << boundBits) - 1;

  static unsigned Pack(Range range, int work) {
    const Range held = range & Range{-offset, offset};
    return (std::min(work, 31) << boundBits | (offset - held.upper)) << boundBits |
           (held.lower + offset);
  }
  static Range RangeOf(std::uint64_t packed) {
    return {static_cast<int>(packed & boundMask) - offset,
            offset - static_cast<int>(packed >> boundBits & boundMask)};
  }
  static int WorkOf(std::uint64_t packed) { return static_cast<int>(packed >> 2 * boundBits & 31); }
};

/// Four entries of one word each, which threads can share without locks.
///
/// The hash is the key times an odd number, so it is as unique as the key. An entry holds all but
/// its top bits, and those are implied by the bucket's place: a hit is never wrong.
class NarrowBucket {
 public:
  using Key = std::uint64_t;
  using Packed = PackedRange<6>;
  static constexpr int keyBits = 58;
  /// A table must have at least two to this power of buckets.
  static constexpr int impliedBits = keyBits + Packed::bits - 64;
  static constexpr int entries = 4;

  /// Its top bits choose the bucket.
  static std::uint64_t Hash(Key key) { return key * (0x9e3779b97f4a7c15 << (64 - keyBits)); }

  Range Find(Key key) const {
    const std::uint64_t tag = Hash(key) << impliedBits;
    std::uint64_t found = 0;
#pragma GCC unroll 4
    for (const auto& slot : slots_) {
      const std::uint64_t entry = slot.load(std::memory_order_relaxed);
      found = Matches(entry, tag) ? entry : found;
    }
    return Packed::RangeOf(found);
  }

  /// Adds to what is known of the key, or else replaces the entry that took the least work.
  void Store(Key key, Range range, int work) { Put(Hash(key) << impliedBits, range, work); }

  /// Copies the entries to the buckets that `bucketOf(hash)` names. `place` is any hash that leads
  /// to this bucket.
  template <typename BucketOf>
  void CopyTo(std::uint64_t place, BucketOf bucketOf) const {
    for (const auto& slot : slots_) {
      const std::uint64_t entry = slot.load(std::memory_order_relaxed);
      if (entry == 0) continue;
      const std::uint64_t tag = entry >> Packed::bits << Packed::bits;
      const std::uint64_t hash = (place & ~(UINT64_MAX >> impliedBits)) | tag >> impliedBits;
      bucketOf(hash).Put(tag, Packed::RangeOf(entry), Packed::WorkOf(entry));
    }
  }

 private:
  static bool Matches(std::uint64_t entry, std::uint64_t tag) {
    return (entry ^ tag) >> Packed::bits == 0;
  }

  void Put(std::uint64_t tag, Range range, int work) {
    std::uint64_t found = 0;
    int victim = INT32_MAX;
#pragma GCC unroll 4
    for (int index = 0; index < entries; ++index) {
      const std::uint64_t entry = slots_[index].load(std::memory_order_relaxed);
      const bool match = Matches(entry, tag);
      found = match ? entry : found;
      victim = std::min(victim, (match ? 0 : Packed::WorkOf(entry) + 1) * entries + index);
    }
    const unsigned packed =
        Packed::Pack(range & Packed::RangeOf(found), std::max(work, Packed::WorkOf(found)));
    slots_[victim & (entries - 1)].store(tag | packed, std::memory_order_relaxed);
  }

  alignas(32) std::array<std::atomic<std::uint64_t>, entries> slots_;
};

/// Three entries with whole keys of 128 bits. Those cannot be written in one step, so a version
/// that is odd during a write tells a reader to take it as a miss.
class WideBucket {
 public:
  using Key = WideCells;
  static constexpr int entries = 3;

  static std::uint64_t Hash(Key key) {
    return (Low(key) ^ (High(key) * 0xbf58476d1ce4e5b9 >> 7)) * 0x9e3779b97f4a7c15;
  }

  Range Find(Key key) const {
    const std::uint32_t version = version_.load(std::memory_order_acquire);
    std::uint32_t found = 0;
    for (int index = 0; index < entries; ++index) {
      const std::uint32_t value = values_[index].load(std::memory_order_acquire);
      found = KeyAt(index) == key ? value : found;
    }
    const bool steady = version % 2 == 0 && version_.load(std::memory_order_relaxed) == version;
    return Packed::RangeOf(steady ? found : 0);
  }

  /// As NarrowBucket's. Does nothing while another thread is writing here.
  void Store(Key key, Range range, int work) {
    std::uint32_t version = version_.load(std::memory_order_relaxed) & ~1U;
    if (!version_.compare_exchange_strong(version, version + 1, std::memory_order_acquire)) return;
    std::uint32_t found = 0;
    int victim = INT32_MAX;
    for (int index = 0; index < entries; ++index) {
      const std::uint32_t value = values_[index].load(std::memory_order_relaxed);
      const bool match = KeyAt(index) == key;
      found = match ? value : found;
      victim = std::min(victim, (match ? 0 : Packed::WorkOf(value) + 1) * 4 + index);
    }
    victim %= 4;
    lows_[victim].store(Low(key), std::memory_order_release);
    highs_[victim].store(High(key), std::memory_order_release);
    values_[victim].store(
        Packed::Pack(range & Packed::RangeOf(found), std::max(work, Packed::WorkOf(found))),
        std::memory_order_release);
    version_.store(version + 2, std::memory_order_release);
  }

  /// As NarrowBucket's.
  template <typename BucketOf>
  void CopyTo(std::uint64_t /*place*/, BucketOf bucketOf) const {
    for (int index = 0; index < entries; ++index) {
      const std::uint32_t value = values_[index].load(std::memory_order_relaxed);
      if (value == 0) continue;
      const Key key = KeyAt(index);
      bucketOf(Hash(key)).Store(key, Packed::RangeOf(value), Packed::WorkOf(value));
    }
  }

 private:
  using Packed = PackedRange<8>;

  static std::uint64_t Low(Key key) { return static_cast<std::uint64_t>(key); }
  static std::uint64_t High(Key key) { return static_cast<std::uint64_t>(key >> 64); }
  Key KeyAt(int index) const {
    return Key{highs_[index].load(std::memory_order_acquire)} << 64 |
           lows_[index].load(std::memory_order_acquire);
  }

  alignas(64) std::array<std::atomic<std::uint64_t>, entries> lows_;
  std::array<std::atomic<std::uint64_t>, entries> highs_;
  std::array<std::atomic<std::uint32_t>, entries> values_;
  std::atomic<std::uint32_t> version_;
};

}  // namespace qd::connect4
