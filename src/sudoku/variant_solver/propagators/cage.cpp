#include "sudoku/variant_solver/propagators/cage.h"

#include <algorithm>
#include <utility>

namespace qd::sudoku::variants::solver {

Cage::Cage(Cells cells, const std::vector<Digits>& sets, int choice, int memo, Outlook& outlook)
    : cells_(std::move(cells)), choice_(choice), memo_(memo), outlook_(outlook) {
  for (std::size_t index = 0; index < sets.size(); ++index) {
    sets_[index / laneCount][index % laneCount] = static_cast<std::uint16_t>(sets[index]);
    digits_ |= sets[index];
    for (Mask rest = sets[index]; rest != 0; rest &= rest - 1) {
      setsWith_[std::countr_zero(rest)] |= Mask{1} << index;
    }
  }
}

/// Makes one round of naked and hidden singles within each set, and returns the lanes of those that
/// survive. `left` has the digits of the cells, and gets what each set leaves of them.
template <std::size_t knownCount>
inline Lanes Cage::TrySets(Lanes sets, Mask chosen, CellLanes& left) const {
  const std::size_t count = knownCount != 0 ? knownCount : cells_.size();
  Lanes once{};
  Lanes twice{};
  Lanes naked{};
  Lanes faults{};
#pragma GCC unroll 5
  for (std::size_t at = 0; at < count; ++at) {
    const Lanes digits = left[at] &= sets;
    twice |= once & digits;
    once |= digits;
    const Lanes single = digits & WhereAtMostOne(digits);
    faults |= naked & single;
    naked |= single;
  }
  faults |= (once ^ sets) | WhereEmpty(laneBits & static_cast<std::uint16_t>(chosen));
#pragma GCC unroll 5
  for (std::size_t at = 0; at < count; ++at) {
    const Lanes digits = left[at] & (~naked | WhereAtMostOne(left[at]));
    const Lanes hidden = digits & ~twice;
    left[at] = hidden | (digits & WhereEmpty(hidden));
    faults |= WhereEmpty(digits) | (hidden & (hidden - 1));
  }
  return WhereEmpty(faults);
}

Propagator::Result Cage::Propagate(Domains& domains) {
  switch (cells_.size()) {
    case 2:
      return PropagateAtSize<2>(domains);
    case 3:
      return PropagateAtSize<3>(domains);
    case 4:
      return PropagateAtSize<4>(domains);
    case 5:
      return PropagateAtSize<5>(domains);
    default:
      return PropagateAtSize<0>(domains);
  }
}

template <std::size_t knownCount>
Propagator::Result Cage::PropagateAtSize(Domains& domains) {
  const std::size_t count = knownCount != 0 ? knownCount : cells_.size();
  const int* const cells = cells_.data();
  CellLanes kept;
#pragma GCC unroll 5
  for (std::size_t at = 0; at < count; ++at) kept[at] = Lanes{};
  Lanes lacked{};
  Mask chosen = 0;
  for (Mask rest = domains[choice_]; rest != 0;) {
    const int first = std::countr_zero(rest) & -laneCount;
    const Lanes sets = sets_[first / laneCount];
    CellLanes left;
#pragma GCC unroll 5
    for (std::size_t at = 0; at < count; ++at) left[at] = InEveryLane(domains[cells[at]]);
    const Lanes alive = TrySets<knownCount>(sets, rest >> first, left);
#pragma GCC unroll 5
    for (std::size_t at = 0; at < count; ++at) kept[at] |= left[at] & alive;
    lacked |= ~sets & alive;
    chosen |= UnionOf(laneBits & alive) << first;
    rest &= ~(UpTo(laneCount) << first);
  }
  if (!domains.Keep(choice_, chosen, Because())) return Result::DeadEnd;
  Mask placed = 0;
#pragma GCC unroll 5
  for (std::size_t at = 0; at < count; ++at) {
    const Mask digits = UnionOf(kept[at]);
    if (!domains.Keep(cells[at], digits, Because())) return Result::DeadEnd;
    placed |= digits & -Mask{AtMostOne(digits)};
  }
  const Mask required = digits_ & ~UnionOf(lacked) & ~placed;
  return required == 0 || Point(required, domains) ? Result::Done : Result::DeadEnd;
}

/// Keeps as many views as there are lanes: those that see most.
void Cage::FindViews() {
  viewers_.reserve(2 * maxSize);
  const std::span<Outlook::View> views = outlook_.ViewsOf(cells_, viewers_);
  if (views.size() > laneCount) {
    std::ranges::sort(views, {}, [](const Outlook::View& view) {
      return std::pair(CountBits(view.unseen), view.begin);
    });
  }
  for (std::size_t lane = 0; lane < laneCount; ++lane) {
    views_[lane] = lane < views.size() ? views[lane] : Outlook::View{~Mask{0}};
    for (std::size_t at = 0; at < cells_.size(); ++at) {
      unseen_[at][lane] = -(views_[lane].unseen >> at & 1);
    }
  }
  hasViews_ = true;
}

/// Takes the digits that every set has from the cells that see all their places.
bool Cage::Point(Mask required, Domains& domains) {
  if (!hasViews_) FindViews();
  Lanes& done = domains.Memo(memo_);
  Lanes idle = done;
  for (std::size_t at = 0; at < cells_.size(); ++at) {
    idle |= unseen_[at] & static_cast<std::uint16_t>(domains[cells_[at]]);
  }
  const Lanes locked = ~idle & static_cast<std::uint16_t>(required);
  done |= locked;
  for (Mask lanes = FilledLanes(locked); lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    const Cause cause = Because(pointingFlag | static_cast<int>(views_[lane].unseen));
    if (!views_[lane].Remove(viewers_, locked[lane], cause, domains)) return false;
  }
  return true;
}

void Cage::Explain(const Removal& removal, const Mask* domains, Explanation& why) const {
  if ((removal.cause.detail & pointingFlag) != 0) {
    PlacesLack(cells_, removal.cause.detail ^ pointingFlag, removal.values, why);
    for (Mask rest = removal.values; rest != 0; rest &= rest - 1) {
      why.Lacks(choice_, ~setsWith_[std::countr_zero(rest)]);
    }
    return;
  }
  if (removal.variable == choice_) {
    for (Mask rest = removal.values; rest != 0; rest &= rest - 1) {
      ExplainSet(Set(std::countr_zero(rest)), domains, why);
    }
    return;
  }
  Mask sets = 0;
  for (Mask rest = removal.values; rest != 0; rest &= rest - 1) {
    sets |= setsWith_[std::countr_zero(rest)];
  }
  why.Lacks(choice_, sets & ~domains[choice_]);
  for (sets &= domains[choice_]; sets != 0; sets &= sets - 1) {
    const Mask set = Set(std::countr_zero(sets));
    ExplainDigits(set, removal.variable, removal.values & set, domains, why);
  }
}

/// Why the cells cannot hold the set.
void Cage::ExplainSet(Mask set, const Mask* domains, Explanation& why) const {
  Mask missing = set;
  for (const int cell : cells_) {
    if ((domains[cell] & set) == 0) return why.Lacks(cell, set);
    missing &= ~domains[cell];
  }
  const Mask matters = missing != 0 ? LowestBit(missing) : set;
  for (const int cell : cells_) why.Lacks(cell, matters & ~domains[cell]);
}

/// Why the other cells cannot hold the rest of the set, if this one has one of the digits.
void Cage::ExplainDigits(Mask set, int cell, Mask digits, const Mask* domains,
                         Explanation& why) const {
  Mask onlyHere = set & ~digits;
  for (const int other : cells_) {
    if (other != cell) onlyHere &= ~domains[other];
  }
  const Mask matters = onlyHere != 0 ? LowestBit(onlyHere) : AtMostOne(digits) ? set ^ digits : set;
  for (const int other : cells_) {
    if (other != cell) why.Lacks(other, matters & ~domains[other]);
  }
}

}  // namespace qd::sudoku::variants::solver
