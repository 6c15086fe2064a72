#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sudoku/variant_coach/finders/finding.h"

namespace qd::sudoku::variants::coach {

/// Follows a supposition on a copy of a board, and keeps each fact that comes of it.
class Trial {
 public:
  enum class Outcome : std::uint8_t { Contradiction, Settled, Unfinished };
  enum class Pace : std::uint8_t {
    /// Every simple technique in turn, round after round, which finds the shallow proofs first.
    Broad,
    /// The first two rounds of that.
    Brief,
    /// A dearer technique only when the cheaper ones have run out.
    Thrifty,
  };

  /// Candidates of a cell that a fact removed, and that a later fact rests on.
  struct Need {
    int fact;
    Claim gone;
  };
  struct Entry {
    Finding finding;
    /// Only for a supposition within this one: what its proof takes from outside.
    std::vector<Need> needs;
  };
  /// A state to come back to.
  struct Bookmark {
    Board board;
    int length;
  };

  Trial(const Model& model, const Board& base, CancelToken cancel);

  Outcome Suppose(CellDigit candidate, Pace pace);
  /// Adds what has been proved, and goes on from it.
  Outcome Conclude(Entry entry, Pace pace);

  Bookmark Mark() const { return {board_, Length()}; }
  void GoBack(const Bookmark& bookmark);

  const Model& Rules() const { return model_; }
  const Board& Base() const { return base_; }
  const Board& Now() const { return board_; }
  int Length() const { return static_cast<int>(trail_.size()); }
  const Entry& operator[](int fact) const { return trail_[fact]; }
  /// The fact that removed a candidate of the base, which must be gone now.
  int RemovedBy(int cell, int digit) const { return removedBy_[cell * maxSize + digit - 1]; }

 private:
  Outcome Follow(Pace pace);
  /// These return whether there is a contradiction.
  bool Take(Finding& finding);
  bool Add(Entry entry);

  const Model& model_;
  const Board& base_;

  CancelToken cancel_;
  Board board_;
  std::vector<Entry> trail_;
  std::vector<std::uint16_t> removedBy_;
  CellMask changed_;
};

}  // namespace qd::sudoku::variants::coach
