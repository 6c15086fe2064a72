#include "sudoku/variant_solver/propagators/linear_sum.h"

#include <algorithm>
#include <cstdlib>

namespace qd::sudoku::variants::solver {
namespace {

constexpr auto reversedBytes = [] {
  std::array<std::uint8_t, 256> table{};
  for (int byte = 1; byte < 256; ++byte) table[byte] = table[byte >> 1] >> 1 | (byte & 1) << 7;
  return table;
}();

/// A cause's detail has a byte for each part that it names, and above them one of these.
constexpr int turnedFlag = 1 << 24;
constexpr int threeFlag = 1 << 25;

/// Takes the first free rank from the lowest of these on.
int TakeRank(Mask ranks, Mask& taken) {
  const Mask next = (taken + LowestBit(ranks)) & ~taken;
  taken |= next;
  return __builtin_ctz(next);
}

/// Takes from the terms as many peers of one weight as a greedy choice finds.
std::vector<Term> TakeGroup(std::vector<Term>& terms, const Peers& peers) {
  std::vector<Term> best;
  std::vector<Term> group;
  best.reserve(terms.size());
  group.reserve(terms.size());
  for (std::size_t seed = 0; seed + best.size() < terms.size(); ++seed) {
    group.assign(1, terms[seed]);
    CellBits common = peers.SetOf(terms[seed].cell);
    for (const Term term : std::span(terms).subspan(seed + 1)) {
      if (term.weight != terms[seed].weight || !common.Has(term.cell)) continue;
      group.push_back(term);
      common = common & peers.SetOf(term.cell);
    }
    if (group.size() > best.size()) best.swap(group);
  }
  CellBits taken;
  for (const Term term : best) taken.Add(term.cell);
  std::erase_if(terms, [&](Term term) { return taken.Has(term.cell); });
  return best;
}

}  // namespace

LinearSum::LinearSum(const std::vector<Term>& terms, int total, int size, const Peers& peers)
    : size_(size) {
  int span = 0;
  parts_.reserve(terms.size());
  groups_.reserve(terms.size());
  for (std::vector<Term> rest = terms; !rest.empty();) {
    const std::vector<Term> group = TakeGroup(rest, peers);
    const int weight = std::abs(group[0].weight);
    const int begin = static_cast<int>(parts_.size());
    for (const Term term : group) {
      parts_.push_back({term.cell, term.weight < 0, static_cast<int>(groups_.size()),
                        -Mask{std::ssize(parts_) > begin}, weight});
      total += term.weight < 0 ? weight * size : -weight;
      span += weight * (size - 1);
    }
    groups_.push_back({begin, static_cast<int>(parts_.size()), weight});
    unitWeights_ &= weight == 1;
  }
  totals_ = {total, span - total};
}

Mask LinearSum::Turned(Mask values) const {
  return (reversedBytes[values & 255] << 8 | reversedBytes[values >> 8 & 255]) >> (16 - size_);
}

/// The least that a group adds: each part takes the first free rank from its lowest on.
inline int LinearSum::Least(const Group& group, const Ranks& ranks) {
  Mask taken = 0;
  int sum = 0;
  for (int part = group.begin; part < group.end; ++part) sum += TakeRank(ranks[part], taken);
  return sum * group.weight;
}

Propagator::Result LinearSum::Propagate(Domains& domains) {
  const auto result = [](bool alive, Result ifAlive) { return alive ? ifAlive : Result::DeadEnd; };
  if (!unitWeights_)
    return result(CapRanks(false, domains) && CapRanks(true, domains), Result::Again);

  // One pass without a branch shows that, as a rule, there is nothing to remove.
  std::array<int, maxSize * maxSize + 1> open;
  open[1] = open[2] = 0;
  int openCount = 0;
  int openTotal = totals_[0];
  int widest = 0;
  std::array<int, 2> slack = totals_;
  std::array<Mask, 2> taken{};
  for (int index = 0; const Part& part : parts_) {
    const Mask digits = domains[part.cell];
    const int low = __builtin_ctz(digits);
    const int fromTop = size_ - 32 + __builtin_clz(digits);
    const std::array lowest = {part.negative ? fromTop : low, part.negative ? low : fromTop};
    for (const int side : {0, 1}) {
      taken[side] &= part.sameGroup;
      const Mask next = (taken[side] + (Mask{1} << lowest[side])) & ~taken[side];
      taken[side] |= next;
      slack[side] -= __builtin_ctz(next);
    }
    const int width = size_ - 1 - low - fromTop;
    widest = std::max(widest, width);
    open[openCount] = index++;
    openCount += width != 0;
    openTotal -= lowest[0] & -int{width == 0};
  }
  if (openCount == 0 && openTotal == 0) return Result::Done;
  if (openCount <= 3)
    return result(FinishThree({open[0], open[1], open[2]}, openCount, openTotal, domains),
                  Result::Done);
  if (slack[0] < widest && !CapRanks(false, domains)) return Result::DeadEnd;
  return result(slack[1] >= widest || CapRanks(true, domains), Result::Again);
}

bool LinearSum::CapRanks(bool turned, Domains& domains) const {
  Ranks ranks;
  std::array<int, maxSize * maxSize> took;
  const std::size_t count = parts_.size();
  int slack = totals_[turned];
  Mask taken = 0;
  for (std::size_t part = 0; part < count; ++part) {
    const Part& own = parts_[part];
    ranks[part] = Facing(static_cast<int>(part), turned, domains[own.cell]);
    taken &= own.sameGroup;
    took[part] = TakeRank(ranks[part], taken);
    slack -= took[part] * own.weight;
  }
  const int flag = turned ? turnedFlag : 0;
  if (slack < 0) return domains.Keep(parts_[0].cell, 0, Because(flag));
  // Without a part, its group adds at least as much less as the rank that it took.
  std::array<int, maxSize * maxSize + 1> suspects;
  std::size_t suspectCount = 0;
  for (std::size_t part = 0; part < count; ++part) {
    suspects[suspectCount] = static_cast<int>(part);
    suspectCount += (31 - __builtin_clz(ranks[part]) - took[part]) * parts_[part].weight > slack;
  }
  for (const int part : std::span(suspects).first(suspectCount)) {
    const Group& group = groups_[parts_[part].group];
    int cap = took[part] + (unitWeights_ ? slack : slack / group.weight);
    taken = 0;
    for (int other = group.begin; other < group.end; ++other) {
      if (other != part) cap += took[other] - TakeRank(ranks[other], taken);
    }
    const Mask kept = Facing(part, turned, (Mask{2} << std::min(cap, size_ - 1)) - 1);
    if (!domains.Keep(parts_[part].cell, kept, Because(flag | part))) return false;
  }
  return true;
}

/// Names the lower bounds of the other parts, but for those that the excess can do without.
void LinearSum::ExplainCap(const Removal& removal, const Mask* domains, Explanation& why) const {
  const bool turned = (removal.cause.detail & turnedFlag) != 0;
  const int target = removal.cause.detail & 255;
  Ranks ranks;
  int excess = -totals_[turned];
  for (const Group& group : groups_) {
    for (int part = group.begin; part < group.end; ++part) {
      const Mask digits = part == target ? removal.values : domains[parts_[part].cell];
      ranks[part] = Facing(part, turned, digits);
    }
    excess += Least(group, ranks);
  }
  for (int part = 0; part < std::ssize(parts_); ++part) {
    const int cell = parts_[part].cell;
    const Mask own = ranks[part];
    const Mask root = Facing(part, turned, why.Root(cell));
    if (part == target || LowestBit(root) == LowestBit(own)) continue;
    const Group& group = groups_[parts_[part].group];
    const int before = Least(group, ranks);
    ranks[part] = root;
    if (const int loss = before - Least(group, ranks); loss < excess) {
      excess -= loss;
    } else {
      ranks[part] = own;
      why.Lacks(cell, Facing(part, turned, LowestBit(own) - 1));
    }
  }
}

/// Of the ranks of three parts, those with which they can add up to the total.
LinearSum::ThreeMasks LinearSum::Completions(const Three& open, const ThreeMasks& ranks,
                                             int total) const {
  if (total < 0 || total > 3 * (size_ - 1)) return {};
  const auto differ = [&](int one, int other) {
    return -static_cast<Mask>(parts_[open[one]].group == parts_[open[other]].group);
  };
  const Mask notSecond = differ(0, 1);
  const Mask notThird = differ(0, 2);
  const Mask notTwins = differ(1, 2);
  // Turned over, the third's ranks differ from the second's that go with them by a shift.
  const std::uint64_t third = Turned(ranks[2]);
  ThreeMasks found{};
  for (Mask rest = ranks[0]; rest != 0; rest &= rest - 1) {
    const Mask first = LowestBit(rest);
    const int left = total - std::countr_zero(rest);
    if (left < 0) break;
    const std::uint64_t allowed = third & ~(notThird & Turned(first));
    const Mask twins = notTwins & (Mask{(left & 1) == 0} << left / 2);
    const Mask seconds = static_cast<Mask>(allowed << left >> (size_ - 1)) & ranks[1] &
                         ~(notSecond & first) & ~twins;
    found[0] |= seconds != 0 ? first : 0;
    found[1] |= seconds;
    found[2] |= static_cast<Mask>(std::uint64_t{seconds} << (size_ - 1) >> left);
  }
  found[2] = Turned(found[2]);
  return found;
}

/// `total` is what the open parts must add. Fixed ones make up the three.
bool LinearSum::FinishThree(Three open, int openCount, int total, Domains& domains) const {
  ThreeMasks ranks;
  for (int part = 0; openCount < 3; ++part) {
    const Mask digits = domains[parts_[part].cell];
    if (!AtMostOne(digits)) continue;
    total += std::countr_zero(Facing(part, false, digits));
    std::copy_backward(open.begin(), open.begin() + openCount, open.begin() + openCount + 1);
    open[0] = part;
    ++openCount;
  }
  for (int at = 0; at < 3; ++at)
    ranks[at] = Facing(open[at], false, domains[parts_[open[at]].cell]);
  const ThreeMasks found = Completions(open, ranks, total);
  for (int at = 2; at >= 0; --at) {
    if (found[at] == ranks[at]) continue;
    const int detail = threeFlag | open[at] | open[(at + 1) % 3] << 8 | open[(at + 2) % 3] << 16;
    if (!domains.Keep(parts_[open[at]].cell, Facing(open[at], false, found[at]), Because(detail))) {
      return false;
    }
  }
  return true;
}

/// Names the fixed parts, and what the other two have lost that would complete the sum.
void LinearSum::ExplainThree(const Removal& removal, const Mask* domains, Explanation& why) const {
  const int detail = removal.cause.detail;
  const Three open = {detail & 255, detail >> 8 & 255, detail >> 16 & 255};
  int total = totals_[0];
  for (int part = 0; part < std::ssize(parts_); ++part) {
    if (part == open[0] || part == open[1] || part == open[2]) continue;
    const int cell = parts_[part].cell;
    total -= std::countr_zero(Facing(part, false, domains[cell]));
    why.Lacks(cell, ~domains[cell]);
  }
  ThreeMasks ranks = {Facing(open[0], false, removal.values), 0,
                      Facing(open[2], false, domains[parts_[open[2]].cell])};
  for (const int at : {1, 2}) {
    const int cell = parts_[open[at]].cell;
    ranks[at] = Facing(open[at], false, why.Root(cell));
    const Mask completing = Completions(open, ranks, total)[at];
    why.Lacks(cell, Facing(open[at], false, completing));
    ranks[at] &= ~completing;
  }
}

void LinearSum::Explain(const Removal& removal, const Mask* domains, Explanation& why) const {
  if ((removal.cause.detail & threeFlag) != 0) return ExplainThree(removal, domains, why);
  ExplainCap(removal, domains, why);
}

}  // namespace qd::sudoku::variants::solver
