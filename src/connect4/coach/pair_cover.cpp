#include "connect4/coach/pair_cover.h"

#include <algorithm>

namespace qd::connect4 {
namespace {

constexpr int mostCoverSteps = 400;

bool ShareCell(const CellPair& one, const CellPair& other) {
  return one.first == other.first || one.first == other.second || one.second == other.first ||
         one.second == other.second;
}

bool LiesAbove(const LiveLine& line, const LiveLine& lower) {
  return std::ranges::all_of(lower.Gaps(), [&](Slot gap) {
    return std::ranges::any_of(
        line.Gaps(), [&](Slot slot) { return slot.column == gap.column && slot.row > gap.row; });
  });
}

}  // namespace

PairCover::PairCover(const Board& board, const std::vector<LiveLine>& moversLines,
                     const std::vector<LiveLine>& waitersLines, Strategy rules)
    : board_(board),
      moversLines_(moversLines),
      waitersLines_(waitersLines),
      rules_(std::move(rules)) {
  for (const LiveLine& line : moversLines_) {
    ways_.push_back(WaysToStop(line));
    if (ways_.back().empty()) break;
  }
}

bool PairCover::CanClaim(Slot slot) const {
  if (slot.row == board_.Height(slot.column)) return false;
  const bool likeTopRow = (board_.GetShape().height - 1 - slot.row) % 2 == 0;
  if (std::ranges::count(rules_.turnedColumns, slot.column) > 0) return !likeTopRow;
  return likeTopRow && rules_.claimsElsewhere;
}

std::optional<Proof> PairCover::Find(const std::vector<const LiveLine*>& goals) {
  PairSet claims;
  for (const LiveLine* goal : goals) {
    for (const Slot gap : goal->Gaps()) {
      const auto claim = NumberClaim(gap);
      if (!claim) return std::nullopt;
      claims.set(*claim);
    }
  }
  PairSet chosen = claims;
  stepsLeft_ = mostCoverSteps;
  if (!Extend(chosen, ClashesOf(chosen))) return std::nullopt;
  DropSpare(chosen, claims);
  return Describe(chosen, goals);
}

std::optional<int> PairCover::Number(const CellPair& pair) {
  const auto known = std::ranges::find(pairs_, pair);
  const int number = static_cast<int>(known - pairs_.begin());
  if (known != pairs_.end()) return number;
  if (pairs_.size() == PairSet().size()) return std::nullopt;
  clashes_.emplace_back();
  for (int other = 0; other < number; ++other) {
    if (!ShareCell(pair, pairs_[other])) continue;
    clashes_[other].set(number);
    clashes_[number].set(other);
  }
  pairs_.push_back(pair);
  return number;
}

std::optional<int> PairCover::NumberClaim(Slot slot) {
  if (!CanClaim(slot)) return std::nullopt;
  return Number({CellPair::Kind::Claim, {slot.column, slot.row - 1}, slot});
}

std::optional<int> PairCover::NumberPair(Slot one, Slot other) {
  if (one.column == other.column) {
    // A claim on the upper cell takes the same two cells, and does more.
    if (other.row != one.row + 1 || CanClaim(other)) return std::nullopt;
    return Number({CellPair::Kind::Stacked, one, other});
  }
  if (one.row != board_.Height(one.column) || other.row != board_.Height(other.column)) {
    return std::nullopt;
  }
  return Number({CellPair::Kind::Playable, std::min(one, other), std::max(one, other)});
}

std::vector<PairCover::Way> PairCover::WaysToStop(const LiveLine& line) {
  std::vector<Way> ways;
  const auto add = [&](std::optional<int> pair, StoppedLine::Cause cause) {
    if (pair) ways.push_back({PairSet().set(*pair), cause});
  };
  for (const Slot gap : line.Gaps()) add(NumberClaim(gap), StoppedLine::Cause::Claim);
  for (int one = 0; one < line.gapCount; ++one) {
    for (int other = one + 1; other < line.gapCount; ++other) {
      add(NumberPair(line.gaps[one], line.gaps[other]), StoppedLine::Cause::Pair);
    }
  }
  for (const LiveLine& earlier : waitersLines_) {
    if (LiesAbove(line, earlier))
      AddRaces(line, {{}, StoppedLine::Cause::TooLate, &earlier}, 0, ways);
  }
  return ways;
}

void PairCover::AddRaces(const LiveLine& line, const Way& way, int gap, std::vector<Way>& ways) {
  if (gap == way.earlier->gapCount) return ways.push_back(way);
  const auto add = [&](std::optional<int> pair) {
    if (!pair || (clashes_[*pair] & way.pairs).any()) return;
    Way longer = way;
    longer.pairs.set(*pair);
    AddRaces(line, longer, gap + 1, ways);
  };
  const Slot slot = way.earlier->gaps[gap];
  add(NumberClaim(slot));
  for (const Slot partner : line.Gaps()) add(NumberPair(slot, partner));
}

PairCover::PairSet PairCover::ClashesOf(const PairSet& pairs) const {
  PairSet clashes;
  for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
    if (pairs[pair]) clashes |= clashes_[pair];
  }
  return clashes;
}

/// Takes the line with the fewest ways left, and tries each.
bool PairCover::Extend(PairSet& chosen, const PairSet& barred) {
  if (--stepsLeft_ < 0) return false;
  const auto isOpen = [&](const Way& way) { return (way.pairs & barred).none(); };
  const std::vector<Way>* hardest = nullptr;
  std::ptrdiff_t fewest = 0;
  for (const std::vector<Way>& ways : ways_) {
    if (WayTaken(ways, chosen) != nullptr) continue;
    const std::ptrdiff_t open = std::ranges::count_if(ways, isOpen);
    if (open == 0) return false;
    if (hardest != nullptr && open >= fewest) continue;
    hardest = &ways;
    fewest = open;
  }
  if (hardest == nullptr) return true;
  for (const Way& way : *hardest) {
    PairSet more = chosen | way.pairs;
    if (!isOpen(way) || !Extend(more, barred | ClashesOf(way.pairs))) continue;
    chosen = more;
    return true;
  }
  return false;
}

const PairCover::Way* PairCover::WayTaken(const std::vector<Way>& ways, const PairSet& chosen) {
  const auto way =
      std::ranges::find_if(ways, [&](const Way& each) { return (each.pairs & ~chosen).none(); });
  return way == ways.end() ? nullptr : &*way;
}

/// Claims go last, since a player can keep any number of them in mind as one rule.
void PairCover::DropSpare(PairSet& chosen, const PairSet& kept) const {
  for (const bool claims : {false, true}) {
    for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
      if (!chosen[pair] || kept[pair]) continue;
      if ((pairs_[pair].kind == CellPair::Kind::Claim) != claims) continue;
      chosen.reset(pair);
      chosen[pair] = std::ranges::any_of(
          ways_, [&](const std::vector<Way>& ways) { return WayTaken(ways, chosen) == nullptr; });
    }
  }
}

Proof PairCover::Describe(const PairSet& chosen, const std::vector<const LiveLine*>& goals) const {
  Proof proof{.player = Opponent(board_.ToMove()), .wins = !goals.empty(), .strategy = rules_};
  const auto addOwn = [&](const LiveLine* line) {
    if (line == nullptr) return;
    const std::vector<Slot> cells = line->Cells(board_.GetShape());
    if (std::ranges::count(proof.lines, cells) == 0) proof.lines.push_back(cells);
  };
  for (const LiveLine* goal : goals) addOwn(goal);
  for (std::size_t line = 0; line < ways_.size(); ++line) {
    const Way& way = *WayTaken(ways_[line], chosen);
    proof.strategy.stopped.push_back({way.cause, moversLines_[line].Cells(board_.GetShape())});
    addOwn(way.earlier);
  }
  for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
    if (chosen[pair]) proof.strategy.pairs.push_back(pairs_[pair]);
  }
  std::ranges::sort(proof.strategy.pairs, {}, &CellPair::first);
  return proof;
}

}  // namespace qd::connect4
