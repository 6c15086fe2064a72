#pragma once

#include <array>

#include "sudoku/coach/finder.h"
#include "sudoku/variant_coach/model/digit_tools.h"

namespace qd::sudoku::variants::coach {

/// Picks a few of up to 16 sets that have few members between them: cells with their digits, digits
/// with their places, or lines with theirs. Items and members count from 1, like digits.
class Chooser {
 public:
  using Visit = Callback<bool(Digits items, Digits members)>;

  Chooser(int count, int members) : count_(count), members_(members) {}

  void Add(int item, Digits members) {
    if (IsDecided(members) || CountBits(members) > members_) return;
    sets_[item - 1] = members;
    items_ |= Only(item);
  }

  /// Visits each choice of `count` items with exactly `members` members, until told to stop.
  bool Any(Visit visit) const {
    return CountBits(items_) >= count_ && Extend(items_, count_, 0, 0, visit);
  }

 private:
  bool Extend(Digits left, int lacking, Digits items, Digits members, Visit visit) const {
    for (const int item : EachDigit(left)) {
      left &= left - 1;
      const Digits more = members | sets_[item - 1];
      const int size = CountBits(more);
      if (size > members_) continue;
      if (lacking > 1 ? Extend(left, lacking - 1, items | Only(item), more, visit)
                      : size == members_ && visit(items | Only(item), more)) {
        return true;
      }
    }
    return false;
  }

  int count_;
  int members_;
  Digits items_ = 0;
  std::array<PackedDigits, maxSize> sets_{};
};

}  // namespace qd::sudoku::variants::coach
