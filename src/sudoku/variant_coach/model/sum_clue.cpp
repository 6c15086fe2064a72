#include "sudoku/variant_coach/model/sum_clue.h"

#include <algorithm>
#include <array>

namespace qd::sudoku::variants::coach {
namespace {

/// Every way is tried if all the open cells but one have no more than this between them.
constexpr int mostTries = 100;
constexpr int mostOpenCells = 8;

/// Bounds on the sum of cells that differ: each takes the next digit that is still free. They cross
/// if the digits run out.
Range DistinctRange(std::span<const PackedDigits> cells) {
  constexpr Range impossible{SumUpTo(maxSize) + 1, -1};
  if (cells.size() == 1)
    return cells[0] == 0 ? impossible : Range{Lowest(cells[0]), Highest(cells[0])};
  Range range;
  Digits decided = 0;
  Digits open = 0;
  for (const Digits digits : cells) {
    if (!IsDecided(digits)) {
      open |= digits;
      continue;
    }
    if ((digits & ~decided) == 0) return impossible;
    decided |= digits;
    range.least += Lowest(digits);
  }
  range.most = range.least;
  Digits low = open & ~decided;
  Digits high = low;
  for (Digits digits : cells) {
    if (IsDecided(digits)) continue;
    digits &= ~decided;
    const Digits above = low & -(digits & -digits);
    const Digits below = high & UpTo(Highest(digits));
    if (above == 0 || below == 0) return impossible;
    range.least += Lowest(above);
    range.most += Highest(below);
    low ^= above & -above;
    high ^= Only(Highest(below));
  }
  return range;
}

/// Keeps the candidates of cells that differ which belong to a set with a total in the range.
Verdict KeepSets(ClueDigits digits, Range totals, int size, Depth depth) {
  const int count = static_cast<int>(digits.size());
  const Digits present = UnionOf(digits);
  std::array<PackedDigits, maxSize> used{};
  Digits some = 0;
  Digits every = present;
  for (int total = totals.least; total <= totals.most; ++total) {
    for (const Digits set : SetsWithSum(count, total, size)) {
      if ((set & ~present) != 0 || !MayHoldSet(digits, set)) continue;
      if (depth == Depth::Exact) {
        Digits news = every & ~set;
        for (int at = 0; at < count; ++at) news |= digits[at] & set & ~used[at];
        if (news == 0 || !Arrange(digits, set, used.data())) continue;
      }
      some |= set;
      every &= set;
    }
  }
  for (int at = 0; at < count; ++at) digits[at] &= depth == Depth::Exact ? used[at] : some;
  return {some != 0, every};
}

/// Keeps the candidates of cells that differ with which their sum can reach the range.
bool KeepInRange(ClueDigits digits, Range totals) {
  std::array<PackedDigits, maxSize> kept{};
  for (std::size_t at = 0; at < digits.size(); ++at) {
    const Digits own = digits[at];
    for (const int digit : EachDigit(own)) {
      digits[at] = Only(digit);
      const Range range = DistinctRange(digits);
      // Where the digits run out, a subset is at work and not the sum.
      if (range.most < 0 || (range.least <= totals.most && range.most >= totals.least)) {
        kept[at] |= Only(digit);
      }
    }
    digits[at] = own;
    if (kept[at] == 0) return false;
  }
  std::copy_n(kept.begin(), digits.size(), digits.begin());
  return true;
}

/// Fills the open cells of a sum in every way; the last follows from the others.
struct SumFiller {
  const SumClue& clue;
  ClueDigits digits;
  int count = 0;
  std::array<int, mostOpenCells> places{};
  std::array<PackedDigits, mostOpenCells> chosen{};
  std::array<PackedDigits, mostOpenCells> used{};
  Digits every = UpTo(maxSize);

  void Fill(int depth, int rest) {
    const int place = places[depth];
    const int weight = clue.weights[place];
    Digits options = digits[place];
    if (depth == count - 1) {
      const int digit = rest / weight;
      options &= digit * weight == rest && digit >= 1 && digit <= maxSize ? Only(digit) : 0;
    }
    for (int earlier = 0; earlier < depth && options != 0; ++earlier) {
      if (clue.Sees(place, places[earlier])) options &= ~chosen[earlier];
    }
    for (const int digit : EachDigit(options)) {
      chosen[depth] = Only(digit);
      if (depth < count - 1) {
        Fill(depth + 1, rest - weight * digit);
        continue;
      }
      for (int at = 0; at < count; ++at) used[at] |= chosen[at];
      every &= UnionOf(std::span(chosen).first(count));
    }
  }
};

}  // namespace

SumClue::SumClue(const Sum& sum, int size, const Setting& setting)
    : Clue(Kind::Sum, sum.source, setting), total(sum.total), size_(size) {
  cells.reserve(sum.terms.size());
  weights.reserve(sum.terms.size());
  CellMask all;
  for (const Term term : sum.terms) all.Add(term.cell);
  while (cells.size() < sum.terms.size()) {
    // A part starts from the cell that sees most of the others.
    Term seed{};
    for (int most = -1; const Term term : sum.terms) {
      const int seen = mask.Has(term.cell) ? -1 : (setting.peers[term.cell] & (all - mask)).Size();
      if (seen > most) seed = term;
      most = std::max(most, seen);
    }
    const int first = Size();
    CellMask fitting = (setting.peers[seed.cell] | CellMask::Of(seed.cell)) - mask;
    for (const Term term : sum.terms) {
      if (term.weight != seed.weight || !fitting.Has(term.cell) || Size() - first == size) continue;
      PlaceFor(term.cell);
      weights.push_back(term.weight);
      if (term.weight < 0) subtracted.Add(term.cell);
      fitting &= setting.peers[term.cell];
    }
    parts_.push_back({first, Size() - first, seed.weight});
  }
}

Range SumClue::SideRange(std::span<const PackedDigits> digits, int sign) const {
  Range side;
  for (const Part part : parts_) {
    if (part.weight * sign < 0) continue;
    const Range range = DistinctRange(digits.subspan(part.first, part.count));
    side.least += range.least * part.weight * sign;
    side.most += range.most * part.weight * sign;
  }
  return side;
}

Verdict SumClue::Reckon(ClueDigits digits, Depth depth) const {
  CountWork(Size() * Size() / (IsCage() ? 2 : 1));
  if (IsCage()) return KeepSets(digits, {total, total}, size_, depth);
  if (!Bound(digits, depth)) return {false};
  return depth == Depth::Exact ? TryEveryWay(digits) : Verdict{};
}

bool SumClue::Bound(ClueDigits digits, Depth depth) const {
  // How far the sum may rise from its least, and fall from its most.
  int rise = total;
  int fall = -total;
  for (const Part part : parts_) {
    const Range range = DistinctRange(digits.subspan(part.first, part.count));
    if (range.most < range.least) return false;
    rise -= part.weight * (part.weight > 0 ? range.least : range.most);
    fall += part.weight * (part.weight > 0 ? range.most : range.least);
  }
  if (rise < 0 || fall < 0) return false;
  for (const Part part : parts_) {
    const ClueDigits own = digits.subspan(part.first, part.count);
    const Range range = DistinctRange(own);
    const int up = (part.weight > 0 ? rise : fall) / std::abs(part.weight);
    const int down = (part.weight > 0 ? fall : rise) / std::abs(part.weight);
    if (std::min(up, down) >= std::min(size_, range.most - range.least)) continue;
    const Range totals{std::max(range.least, range.most - down),
                       std::min(range.most, range.least + up)};
    const bool bySets = depth == Depth::Exact && part.count > 1;
    if (!(bySets ? KeepSets(own, totals, size_, depth).possible : KeepInRange(own, totals))) {
      return false;
    }
  }
  return true;
}

Verdict SumClue::TryEveryWay(ClueDigits digits) const {
  if (!ClearPeers(*this, digits)) return {false};
  SumFiller filler{*this, digits};
  int rest = total;
  int ways = 1;
  int widest = 1;
  Digits decided = 0;
  for (int at = 0; at < Size(); ++at) {
    if (IsDecided(digits[at])) {
      rest -= weights[at] * Lowest(digits[at]);
      decided |= digits[at];
      continue;
    }
    const int options = CountBits(digits[at]);
    ways *= options;
    if (filler.count == mostOpenCells || ways > mostTries * maxSize) return {};
    filler.places[filler.count++] = at;
    if (options < widest && filler.count > 1) {
      std::swap(filler.places[filler.count - 2], filler.places[filler.count - 1]);
    }
    widest = std::max(widest, options);
  }
  if (filler.count == 0) return {rest == 0, decided};
  if (ways > mostTries * widest) return {};
  filler.Fill(0, rest);
  for (int at = 0; at < filler.count; ++at) digits[filler.places[at]] = filler.used[at];
  return {filler.used[0] != 0, filler.every | decided};
}

}  // namespace qd::sudoku::variants::coach
