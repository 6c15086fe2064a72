#include "sudoku/variant_solver/propagators/houses.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace qd::sudoku::variants::solver {
namespace {

/// A cause's detail is a single's house or a sight, this flag for a single, and 4 bits for a digit.
constexpr int singleFlag = 1 << 4;
constexpr int indexShift = 5;
/// Or it is the complement of this: a house, and the 16 bits of a subset's digits.
constexpr int subsetShift = 16;

}  // namespace

void Houses::Add(Cells cells, Mask digits) {
  const std::size_t lane = houses_.size() % laneCount;
  if (lane == 0) required_.push_back(Lanes{});
  required_.back()[lane] = digits;
  houses_.push_back(std::move(cells));
}

void Houses::Finish(const Domains& domains) {
  placed_.resize(required_.size());
  state_.resize(required_.size() * size_ + 1);
  const auto spare = static_cast<std::uint32_t>((state_.size() - 1) * laneCount);
  const std::size_t layer = size_ * size_ + 1;
  std::array<std::uint32_t, maxSize * maxSize> counts{};
  for (std::size_t house = 0; house < houses_.size(); ++house) {
    for (std::size_t place = house / laneCount * size_; const int cell : houses_[house]) {
      const std::size_t index = counts[cell]++;
      if (slots_.size() == index / 4 * layer) {
        slots_.resize(slots_.size() + layer, {spare, spare, spare, spare});
      }
      slots_[index / 4 * layer + cell][index % 4] = place * laneCount + house % laneCount;
      state_[place++][house % laneCount] = domains[cell];
    }
  }
}

void Houses::OnChanges(std::span<const Removal> removals) {
  auto* const lanes = reinterpret_cast<std::byte*>(state_.data());
  const int cellCount = size_ * size_;
  const Slots* const end = slots_.data() + slots_.size();
  for (const Slots* layer = slots_.data(); layer != end; layer += cellCount + 1) {
    for (const Removal& removal : removals) {
      const auto digits = static_cast<std::uint16_t>(removal.left);
#pragma GCC unroll 4
      for (const std::size_t slot : layer[std::min(removal.variable, cellCount)]) {
        std::memcpy(lanes + slot * sizeof digits, &digits, sizeof digits);
      }
    }
  }
  singlesDue_ = pointingDue_ = subsetsDue_ = true;
}

void Houses::AddLeftover(int house, Mask elsewhere, int variable, const Mask* valuesWith) {
  sights_.push_back({house, {elsewhere}, valuesWith, variable});
}

void Houses::FindViews(Outlook& outlook) {
  viewers_.reserve(houses_.size() * size_ * 3);
  sights_.reserve(sights_.size() + houses_.size() * size_);
  for (int house = 0; house < std::ssize(houses_); ++house) {
    for (const Outlook::View& view : outlook.ViewsOf(houses_[house], viewers_)) {
      sights_.push_back({house, view});
    }
  }
  MakePatterns();
  singlesDue_ = pointingDue_ = subsetsDue_ = true;
}

void Houses::MakePatterns() {
  std::vector<int> counts(houses_.size());
  std::vector<int> starts(required_.size() + 1);
  for (const Sight& sight : sights_) {
    int& most = starts[sight.house / laneCount + 1];
    most = std::max(most, ++counts[sight.house]);
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  patterns_.resize(starts.back());
  unseen_.resize(patterns_.size() * size_);
  state_.resize(state_.size() + patterns_.size());
  for (int index = 0; const Sight& sight : sights_) {
    const int block = sight.house / laneCount;
    const int lane = sight.house % laneCount;
    const int pattern = starts[block] + --counts[sight.house];
    patterns_[pattern].block = block;
    patterns_[pattern].digits[lane] = required_[block][lane];
    patterns_[pattern].sights[lane] = index++;
    for (int place = 0; place < size_; ++place) {
      unseen_[pattern * size_ + place][lane] = -(sight.view.unseen >> place & 1);
    }
  }
}

bool Houses::PlaceSingles(Domains& domains) {
  singlesDue_ = false;
  return size_ == 9 ? PlaceSinglesAtSize<9>(domains) : PlaceSinglesAtSize<0>(domains);
}

template <int knownSize>
bool Houses::PlaceSinglesAtSize(Domains& domains) {
  const int size = knownSize != 0 ? knownSize : size_;
  for (int block = 0; block < std::ssize(required_); ++block) {
    Lanes once{};
    Lanes twice{};
    Lanes placed{};
#pragma GCC unroll 9
    for (int place = 0; place < size; ++place) {
      const Lanes digits = state_[block * size + place];
      twice |= once & digits;
      once |= digits;
      placed |= digits & WhereAtMostOne(digits);
    }
    placed_[block] = placed;
    const Lanes singles = required_[block] & ~twice & ~placed;
    if (!AnyFilled(singles)) continue;
    for (Mask lanes = FilledLanes(singles); lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      for (Mask rest = singles[lane]; rest != 0; rest &= rest - 1) {
        if (!PlaceSingle(block * laneCount + lane, LowestBit(rest), domains)) return false;
      }
    }
  }
  return true;
}

bool Houses::PlaceSingle(int house, Mask digit, Domains& domains) const {
  const Cells& cells = houses_[house];
  // A digit with no place empties the first cell.
  int place = cells[0];
  for (const int cell : cells) place = (domains[cell] & digit) != 0 ? cell : place;
  return domains.Keep(place, digit,
                      Because(house << indexShift | singleFlag | std::countr_zero(digit)));
}

bool Houses::Point(Domains& domains) {
  pointingDue_ = false;
  return size_ == 9 ? PointAtSize<9>(domains) : PointAtSize<0>(domains);
}

template <int knownSize>
bool Houses::PointAtSize(Domains& domains) {
  const int size = knownSize != 0 ? knownSize : size_;
  Lanes* done = state_.data() + required_.size() * size + 1;
  const Lanes* unseen = unseen_.data();
  for (const Pattern& pattern : patterns_) {
    const Lanes* const places = &state_[pattern.block * size];
    Lanes idle = *done | placed_[pattern.block];
#pragma GCC unroll 9
    for (int place = 0; place < size; ++place) idle |= places[place] & *unseen++;
    const Lanes locked = pattern.digits & ~idle;
    *done++ |= locked;
    if (!AnyFilled(locked)) continue;
    for (Mask lanes = FilledLanes(locked); lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      if (!Conclude(pattern.sights[lane], locked[lane], domains)) return false;
    }
  }
  return true;
}

bool Houses::Conclude(int sight, Mask digits, Domains& domains) const {
  const auto& [house, view, valuesWith, variable] = sights_[sight];
  if (valuesWith == nullptr) {
    return view.Remove(viewers_, digits, Because(sight << indexShift), domains);
  }
  for (; digits != 0; digits &= digits - 1) {
    const int digit = std::countr_zero(digits);
    if (!domains.Keep(variable, valuesWith[digit], Because(sight << indexShift | digit))) {
      return false;
    }
  }
  return true;
}

bool Houses::FindSubsets(Domains& domains) {
  subsetsDue_ = false;
  return size_ == 9 ? FindSubsetsAtSize<9>(domains) : FindSubsetsAtSize<0>(domains);
}

/// Finds the subsets in which one cell has all the digits, which most have.
template <int knownSize>
bool Houses::FindSubsetsAtSize(Domains& domains) {
  const int size = knownSize != 0 ? knownSize : size_;
  for (int block = 0; block < std::ssize(required_); ++block) {
    const Lanes* const places = &state_[block * size];
    const Lanes full = WhereEmpty(required_[block] ^ static_cast<std::uint16_t>(UpTo(size))) &
                       ~WhereEmpty(places[size - 1]);
    for (int seed = 0; seed < size; ++seed) {
      const Lanes digits = places[seed];
      // Each cell within the digits strikes one of them off.
      Lanes unclaimed = digits;
      Lanes elsewhere{};
#pragma GCC unroll 9
      for (int place = 0; place < size; ++place) {
        const Lanes within = WhereEmpty(places[place] & ~digits);
        unclaimed &= unclaimed + within;
        elsewhere |= places[place] & ~within;
      }
      const Lanes found = WhereEmpty(unclaimed) & digits & elsewhere & full;
      if (!AnyFilled(found)) continue;
      for (Mask lanes = FilledLanes(found); lanes != 0; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        if (!ClearSubset(block * laneCount + lane, digits[lane], domains)) return false;
      }
    }
  }
  return true;
}

bool Houses::ClearSubset(int house, Mask digits, Domains& domains) const {
  const Cause cause = Because(~(house << subsetShift | static_cast<int>(digits)));
  for (const int cell : houses_[house]) {
    if (!domains.Remove(cell, (domains[cell] & ~digits) != 0 ? digits : 0, cause)) return false;
  }
  return true;
}

void Houses::BackTo(int level) {
  const std::size_t start = level * state_.size();
  if (start == copies_.size()) return;
  std::copy_n(&copies_[start], state_.size(), state_.begin());
  copies_.resize(start);
  singlesDue_ = pointingDue_ = subsetsDue_ = false;
}

void Houses::Explain(const Removal& removal, const Mask* domains, Explanation& why) const {
  const int detail = removal.cause.detail;
  if (detail < 0) {
    const Mask others = ~(~detail & UpTo(subsetShift));
    for (const int cell : houses_[~detail >> subsetShift]) {
      why.Lacks(cell, (domains[cell] & others) == 0 ? others : 0);
    }
    return;
  }
  const Mask digit = Mask{1} << (detail & (singleFlag - 1));
  if ((detail & singleFlag) != 0) {
    for (const int cell : houses_[detail >> indexShift]) {
      why.Lacks(cell, cell != removal.variable ? digit : 0);
    }
    return;
  }
  const Sight& sight = sights_[detail >> indexShift];
  PlacesLack(houses_[sight.house], sight.view.unseen,
             sight.valuesWith != nullptr ? digit : removal.values, why);
}

}  // namespace qd::sudoku::variants::solver
