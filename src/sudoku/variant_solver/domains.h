#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "sudoku/variant_solver/lanes.h"

namespace qd::sudoku::variants::solver {

constexpr Mask LowestBit(Mask mask) { return mask & -mask; }
constexpr bool AtMostOne(Mask mask) { return (mask & (mask - 1)) == 0; }

/// A variable and some of its values.
struct Literal {
  int variable;
  Mask values;
};

/// Who removed values, and what it needs to remember in order to say why.
struct Cause {
  int propagator;
  int detail;
};

/// For a guess, and for what holds from the start.
inline constexpr Cause noCause = {-1, 0};

struct Removal {
  int variable;
  Mask values;
  Cause cause;
  /// What the variable had left.
  Mask left;
};

/// The values that each variable may still take, and the trail of removals that led there. The
/// cells are the first variables. Each guess opens a level, and keeps a copy to come back to.
class Domains {
 public:
  Domains(int count, Mask values);

  /// Only before the first guess.
  int AddVariable(Mask values);
  int Count() const { return static_cast<int>(now_.size()); }

  Mask operator[](int variable) const { return now_[variable]; }
  const Mask* Now() const { return now_.data(); }
  /// The domains as they were before the guess that opened a level, from 1 on.
  const Mask* Before(int level) const { return &copies_[(level - 1) * now_.size()]; }

  /// Removes those of the values that are still there. Returns false if none is left then. Whether
  /// any goes cannot be predicted, so there is no branch on it.
  [[nodiscard]] bool Remove(int variable, Mask values, Cause cause) {
    const Mask before = now_[variable];
    const std::size_t size = trailSize_;
    now_[variable] = before & ~values;
    trail_[size] = {variable, before & values, cause, before & ~values};
    trailSize_ = size + ((before & values) != 0);
    return (before & ~values) != 0;
  }
  /// The same for each of at most 256 cells, of which few are likely to have any of the values.
  [[nodiscard]] bool RemoveFromAll(std::span<const int> cells, Mask values, Cause cause) {
    Mask* const now = now_.data();
    std::array<int, 256> holders;
    std::size_t count = 0;
#pragma GCC unroll 4
    for (const int cell : cells) {
      holders[count] = cell;
      count += (now[cell] & values) != 0;
    }
    Removal* next = &trail_[trailSize_];
    Mask left = 1;
    for (std::size_t at = 0; at < count && left != 0; ++at) {
      const int cell = holders[at];
      left = now[cell] & ~values;
      *next++ = {cell, now[cell] & values, cause, left};
      now[cell] = left;
    }
    trailSize_ = next - trail_.get();
    return left != 0;
  }
  [[nodiscard]] bool Keep(int variable, Mask values, Cause cause) {
    return Remove(variable, ~values, cause);
  }

  std::size_t TrailSize() const { return trailSize_; }
  const Removal& Trail(std::size_t index) const { return trail_[index]; }
  std::span<const Removal> TrailFrom(std::size_t index) const {
    return {trail_.get() + index, trailSize_ - index};
  }
  /// Where a level, from 1 on, starts on the trail.
  std::size_t StartOf(int level) const { return starts_[level - 1]; }
  /// Puts the values of a removal back, for a look at the past. Only BackTo ends that look.
  void Rewind(const Removal& removal) { now_[removal.variable] |= removal.values; }

  /// Makes room for what a propagator has already done, which is taken back with the domains. Only
  /// before the first guess.
  int AddMemo();
  Lanes& Memo(int index) { return memos_[index]; }

  int Level() const { return static_cast<int>(starts_.size()); }
  void OpenLevel();
  /// Forgets all levels above this one.
  void BackTo(int level);

 private:
  void MakeRoom();

  std::vector<Mask> now_;
  std::vector<Mask> copies_;
  std::vector<Lanes> memos_;
  std::vector<Lanes> memoCopies_;
  /// Has room for the removal of every value, one at a time, and for one more.
  std::unique_ptr<Removal[]> trail_;
  std::size_t trailRoom_ = 0;
  std::size_t valueCount_;
  std::size_t trailSize_ = 0;
  std::vector<std::size_t> starts_;
};

}  // namespace qd::sudoku::variants::solver
