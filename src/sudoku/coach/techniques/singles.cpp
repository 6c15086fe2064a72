#include "sudoku/coach/techniques/singles.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

/// Of the cells that hold `digit`, a few that between them see as many of `cells` as they all do.
CellSet Blockers(const CandidateState& state, int digit, CellSet cells) {
  const CellSet holders = state.Values().CellsWith(digit);
  CellSet blockers;
  while (true) {
    Cell best;
    int most = 0;
    for (const Cell holder : holders) {
      const int seen = (Peers(holder) & cells).Size();
      if (seen > most) best = holder;
      most = std::max(most, seen);
    }
    if (most == 0) return blockers;
    blockers.Add(best);
    cells -= Peers(best);
  }
}

void DescribeHiddenSingle(Step& step, const CandidateState& state, House house, Candidate single) {
  const auto [cell, digit] = single;
  const CellSet others = (house.Cells() & state.Blanks()) - CellSet{cell};
  const CellSet blockers = Blockers(state, digit, others);
  const CellSet removed = others - AnyPeers(blockers);
  std::string reasons = fmt::format("{} needs {}, and {} is the only place left for it.",
                                    Capitalised(house.Name()), WithArticle(digit), cell.Name());
  if (!blockers.Empty()) {
    const bool one = blockers.IsSingle();
    reasons += fmt::format(" The {}{} in {} {} out {}.", digit, one ? "" : "s", Names(blockers),
                           one ? "rules" : "rule",
                           removed.Empty() && !others.IsSingle()
                               ? "the other empty cells of " + house.Name()
                               : Names(others - removed));
  }
  if (!removed.Empty()) {
    reasons += fmt::format(" {} was removed from {} earlier.", digit, Names(removed));
  }
  step.houses = {house};
  Draw(step, CandidateSet(single), Role::On);
  Draw(step, CandidateSet(blockers, digit));
  LookAt(step, house);
  Say(step, reasons);
}

void DescribeNakedSingle(Step& step, const CandidateState& state, Candidate single) {
  const auto [cell, digit] = single;
  std::string seen;
  DigitSet left = ~DigitSet{digit};
  for (const House house : House::Of(cell)) {
    const DigitSet here = PlacedDigits(state, house) & left;
    if (here.Empty()) continue;
    left -= here;
    seen += fmt::format("{}{} {} {}", seen.empty() ? "" : "; ", house.Name(),
                        seen.empty() ? "already has" : "has", Names(here));
    step.houses.push_back(house);
  }
  std::string reasons = fmt::format("Only {} fits in {}.", digit, cell.Name());
  if (!seen.empty()) reasons += " " + Capitalised(seen) + ".";
  if (!left.Empty()) {
    reasons += fmt::format(" {} {} removed from it earlier.", Names(left),
                           left.Size() == 1 ? "was" : "were");
  }
  Draw(step, CandidateSet(single), Role::On);
  LookAt(step, House::Box(cell.Box()));
  Say(step, reasons);
}

}  // namespace

bool FindFullHouse(const CandidateState& state, const Sink& sink) {
  for (const House house : boxesFirst) {
    const CellSet blanks = house.Cells() & state.Blanks();
    if (!blanks.IsSingle() || state.Digits(blanks).Empty()) continue;
    const Candidate last{blanks.First(), state.Digits(blanks).First()};
    const auto describe = [&](Step& step) {
      step.houses = {house};
      Draw(step, CandidateSet(last), Role::On);
      LookAt(step, house);
      Say(step, fmt::format("{} has one empty cell, and the only digit that it lacks is {}.",
                            Capitalised(house.Name()), last.digit));
    };
    if (sink.Offer({.placements = CandidateSet(last)}, 0, describe)) return true;
  }
  return false;
}

bool FindHiddenSingle(const CandidateState& state, const Sink& sink) {
  for (const House house : boxesFirst) {
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : house.Cells() & state.Blanks()) {
      twice |= once & state.Digits(cell);
      once |= state.Digits(cell);
    }
    for (const int digit : once - twice) {
      const Candidate single{state.Cells(digit, house).First(), digit};
      const auto describe = [&](Step& step) { DescribeHiddenSingle(step, state, house, single); };
      const int size = house.Kind() == HouseKind::Box ? 0 : 1;
      if (sink.Offer({.placements = CandidateSet(single)}, size, describe)) return true;
    }
  }
  return false;
}

bool FindNakedSingle(const CandidateState& state, const Sink& sink) {
  for (const Cell cell : state.CellsWithCount(1)) {
    const Candidate single{cell, state.Digits(cell).First()};
    const auto describe = [&](Step& step) { DescribeNakedSingle(step, state, single); };
    if (sink.Offer({.placements = CandidateSet(single)}, 0, describe)) return true;
  }
  return false;
}

}  // namespace qd::sudoku
