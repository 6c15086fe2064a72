#include "sudoku/variant_coach/model/digit_tools.h"

#include <array>
#include <vector>

namespace qd::sudoku::variants::coach {
namespace {

/// Every set of the digits up to some size, sorted by count and total.
class SetTable {
 public:
  explicit SetTable(int size)
      : totals_(SumUpTo(size) + 1), starts_((size + 1) * totals_ + 2), sets_(UpTo(size) + 1) {
    std::vector<int> keys(sets_.size());
    for (Digits set = 1; set < sets_.size(); ++set) {
      keys[set] = keys[set & (set - 1)] + totals_ + Lowest(set);
    }
    for (const int key : keys) ++starts_[key + 2];
    for (std::size_t key = 1; key < starts_.size(); ++key) starts_[key] += starts_[key - 1];
    for (Digits set = 0; set < sets_.size(); ++set) sets_[starts_[keys[set] + 1]++] = set;
  }

  std::span<const PackedDigits> With(int count, int total) const {
    if (total < 0 || total >= totals_) return {};
    const int key = count * totals_ + total;
    return {sets_.data() + starts_[key], sets_.data() + starts_[key + 1]};
  }

 private:
  int totals_;
  std::vector<int> starts_;
  std::vector<PackedDigits> sets_;
};

/// Gives each cell a digit of its own, by Kuhn's augmenting paths.
struct Matching {
  std::span<const PackedDigits> cells;
  Digits set;
  Digits taken = 0;
  Digits tried = 0;
  std::array<std::uint8_t, maxSize + 1> holder{};

  bool Seat(int cell) {
    const Digits options = cells[cell] & set;
    if (const Digits free = options & ~taken; free != 0) {
      holder[Lowest(free)] = cell;
      taken |= free & -free;
      return true;
    }
    for (const int digit : EachDigit(options)) {
      if (Has(tried, digit)) continue;
      tried |= Only(digit);
      if (!Seat(holder[digit])) continue;
      holder[digit] = cell;
      return true;
    }
    return false;
  }
};

}  // namespace

std::span<const PackedDigits> SetsWithSum(int count, int total, int size) {
  constexpr int usualSize = 9;
  if (size <= usualSize) {
    static const SetTable small(usualSize);
    return small.With(count, total);
  }
  static const SetTable large(maxSize);
  return large.With(count, total);
}

bool Arrange(std::span<const PackedDigits> cells, Digits set, PackedDigits* used) {
  Matching matching{cells, set};
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    matching.tried = 0;
    if (!matching.Seat(cell)) return false;
  }
  // A cell can change to another digit if a ring of such changes gives its own to someone.
  std::array<Digits, maxSize + 1> reach;
  for (const int digit : EachDigit(set)) reach[digit] = cells[matching.holder[digit]] & set;
  for (const int via : EachDigit(set)) {
    for (const int digit : EachDigit(set)) reach[digit] |= Has(reach[digit], via) ? reach[via] : 0;
  }
  for (const int digit : EachDigit(set)) {
    const int cell = matching.holder[digit];
    for (const int other : EachDigit(cells[cell] & set & ~used[cell])) {
      if (Has(reach[other], digit)) used[cell] |= Only(other);
    }
  }
  return true;
}

}  // namespace qd::sudoku::variants::coach
