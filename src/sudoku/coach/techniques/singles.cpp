#include "sudoku/coach/techniques/singles.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/reasons.h"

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
  Tell(step, Tr("{house} needs {aDigit}, and {cell} is the only place left for it.",
                Arg("house", house.InWords()), Arg("aDigit", DigitAsObject(digit)),
                Arg("cell", cell.Name())))
      .Show({cell}, digit, Role::On)
      .Light(house.Cells());
  CellSet left = others;
  for (const Cell blocker : blockers) {
    const CellSet seen = left & Peers(blocker);
    if (seen.Empty()) continue;
    left -= seen;
    Tell(step, TrPlural("The {digit} in {blockers} rules out {cells}.",
                        "The {digit}s in {blockers} rule out {cells}.", 1, Arg("digit", digit),
                        Arg("blockers", blocker.Name()), Arg("cells", Names(seen))))
        .Show({blocker}, digit);
  }
  if (!left.Empty()) {
    Tell(step, Tr("{digit} was removed from {cells} earlier.", Arg("digit", digit),
                  Arg("cells", Names(left))));
  }
  step.houses = {house};
  Draw(step, CandidateSet(single), Role::On);
  Draw(step, CandidateSet(blockers, digit));
  AskForPlaces(step, house, {digit});
}

void DescribeNakedSingle(Step& step, const CandidateState& state, Candidate single) {
  const auto [cell, digit] = single;
  Tell(step, Tr("Only {digit} fits in {cell}.", Arg("digit", digit), Arg("cell", cell.Name())))
      .Show({cell}, digit, Role::On);
  DigitSet left = ~DigitSet{digit};
  for (const House house : House::Of(cell)) {
    const DigitSet here = PlacedDigits(state, house) & left;
    if (here.Empty()) continue;
    left -= here;
    Reason reason = Tell(step, Tr("{thing} already has {digits}.", Arg("thing", house.InWords()),
                                  Arg("digits", Names(here))));
    for (const Cell filled : house.Cells() - state.Blanks()) {
      if (here.Has(state.Values()[filled])) reason.Show({filled}, state.Values()[filled]);
    }
    step.houses.push_back(house);
  }
  if (!left.Empty()) {
    Tell(step,
         TrPlural("{digits} was removed from it earlier.", "{digits} were removed from it earlier.",
                  left.Size(), Arg("digits", Names(left))))
        .Light({cell});
  }
  Draw(step, CandidateSet(single), Role::On);
  LookAt(step, House::Box(cell.Box()));
  step.nudge = Tr("See which digits still fit in {cell}.", Arg("cell", cell.Name()));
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
      step.nudge = Tr("Find the digit that {house} lacks.", Arg("house", house.InWords()));
      Tell(step, Tr("{house} has one empty cell, and the only digit that it lacks is {digit}.",
                    Arg("house", house.InWords()), Arg("digit", last.digit)))
          .Show(blanks, last.digit, Role::On)
          .Light(house.Cells());
    };
    if (sink.Offer({.placements = CandidateSet(last)}, 0, describe)) return true;
  }
  return false;
}

bool FindHiddenSingle(const CandidateState& state, const Sink& sink) {
  for (const House house : boxesFirst) {
    DigitSet once;
    DigitSet twice;
#pragma GCC unroll 9
    for (const DigitSet digits : DigitsByPlace(state, house)) {
      twice |= once & digits;
      once |= digits;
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
