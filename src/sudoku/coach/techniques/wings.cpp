#include "sudoku/coach/techniques/wings.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/locked_sets.h"
#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {
namespace {

/// A pivot and two wings that it sees, which both have `digit`.
bool OfferWing(const CandidateState& state, const Sink& sink, Cell pivot, Cell one, Cell other,
               int digit) {
  const CellSet holders = CellSet{pivot, one, other} & state.Cells(digit);
  const CellSet eliminations = state.Seeing(holders, digit);
  if (eliminations.Empty()) return false;
  return sink.Offer({CandidateSet(eliminations, digit)}, 0, [&](Step& step) {
    Draw(step, CandidateSet(holders, digit), Role::On);
    Draw(step, state.Within({pivot, one, other}));
    AskForCases(step, pivot, {digit});
    TellCandidates(step, state.Within({pivot}));
    for (const Cell wing : {one, other}) {
      const int shared = (state.Digits(wing) - DigitSet{digit}).First();
      TellIfTaken(step, {pivot, shared}, state.Within({wing}));
    }
    TellOneOfThem(step, holders, digit);
  });
}

bool FindThreeCellWing(const CandidateState& state, const Sink& sink, int pivotCount) {
  const CellSet pairs = state.CellsWithCount(2);
  for (const Cell pivot : state.CellsWithCount(pivotCount)) {
    const DigitSet digits = state.Digits(pivot);
    CellSet wings = pairs & Peers(pivot);
    for (const Cell one : wings) {
      wings.Remove(one);
      if ((state.Digits(one) & digits).Size() != pivotCount - 1) continue;
      for (const Cell other : wings) {
        const DigitSet common = state.Digits(one) & state.Digits(other);
        const DigitSet differing = state.Digits(one) ^ state.Digits(other);
        if (common.Empty() || digits != (pivotCount == 2 ? differing : differing | common))
          continue;
        if (OfferWing(state, sink, pivot, one, other, common.First())) return true;
      }
    }
  }
  return false;
}

/// Two cells with the same pair: if neither is `digit`, both are the pair's other digit.
bool OfferWWings(const CandidateState& state, const Sink& sink, Cell one, Cell other, int digit) {
  const CellSet eliminations = state.Seeing({one, other}, digit);
  if (eliminations.Empty()) return false;
  const int bridge = (state.Digits(one) - DigitSet{digit}).First();
  for (const House house : House::All()) {
    const CellSet places = state.Cells(bridge, house);
    const CellSet nearOne = places & Peers(one);
    const CellSet nearOther = (places - nearOne) & Peers(other);
    if (!IsPair(places) || !nearOne.IsSingle() || !nearOther.IsSingle()) continue;
    if (places.Meets({one, other})) continue;
    return sink.Offer({CandidateSet(eliminations, digit)}, 0, [&](Step& step) {
      const Candidate first{nearOne.First(), bridge};
      const Candidate second{nearOther.First(), bridge};
      step.houses = {house};
      step.links = {
          {{one, bridge}, first, false}, {first, second, true}, {second, {other, bridge}, false}};
      Draw(step, CandidateSet({one, other}, digit), Role::On);
      Draw(step, CandidateSet(places | CellSet{one, other}, bridge));
      StartIn(step, House::Box(one.Box()));
      step.nudge = Tr("Start from {cells}, and see how the {digit}s of {house} bear on them.",
                      Arg("cells", Names(CellSet{one, other})), Arg("digit", bridge),
                      Arg("house", house.InWords()));
      TellPlaces(step, house, bridge, places).Arrow({first, second, true});
      TellIfTaken(step, first, state.Within({one}));
      TellIfTaken(step, second, state.Within({other}));
      TellOneOfThem(step, {one, other}, digit);
    });
  }
  return false;
}

/// A body of cells in a house with one digit more than cells, and a cell outside with two of them.
struct LargeWing {
  const CandidateState& state;
  House house;
  CellSet body;
  DigitSet digits;
  Cell wing;

  CellSet Holders(int digit) const { return (body | CellSet{wing}) & state.Cells(digit); }

  /// `links` are the wing's digits whose places in the body it sees all of.
  void Describe(Step& step, DigitSet links) const {
    const int link = links.First();
    const int digit = (state.Digits(wing) - DigitSet{link}).First();
    step.houses = {house};
    Draw(step, CandidateSet(Holders(digit), digit), Role::On);
    Draw(step, state.Within(body | CellSet{wing}));
    StartIn(step, house);
    step.nudge =
        Tr("Start from {cell}, and see what it can take from the cells of {house} that "
           "have no candidates but {digits}.",
           Arg("cell", wing.Name()), Arg("house", house.InWords()), Arg("digits", Names(digits)));
    TellCandidates(step, state.Within(body));
    TellCandidates(step, state.Within({wing}));
    for (const int taken : links) TellIfTaken(step, {wing, taken}, state.Within(body));
    if (links.Size() == 2) {
      Tell(step, Tr("Either way, each of the digits {digits} is used in these cells.",
                    Arg("digits", Names(digits))))
          .Show(state.Within(body | CellSet{wing}));
      for (const int used : digits) TellOneOfThem(step, Holders(used), used);
      return;
    }
    Tell(step, Tr("So either {cell} is {digit} itself, or {claim}.", Arg("cell", wing.Name()),
                  Arg("digit", digit), Arg("claim", OneIs(Holders(digit) & body, {digit}))))
        .Show(Holders(digit), digit, Role::On);
    TellSeenByAll(step, Holders(digit), digit);
  }

  bool Offer(const Sink& sink) const {
    DigitSet links;
    for (const int digit : state.Digits(wing)) {
      if (Peers(wing).Contains(body & state.Cells(digit))) links.Add(digit);
    }
    if (links.Empty()) return false;
    Effect effect;
    for (const int digit : links.Size() == 2 ? digits : state.Digits(wing) - links) {
      effect.eliminations[digit] = state.Seeing(Holders(digit), digit);
    }
    int fullest = 0;
    for (const Cell cell : body) fullest = std::max(fullest, state.Digits(cell).Size());
    return sink.Offer(effect, fullest, [&](Step& step) { Describe(step, links); });
  }
};

}  // namespace

bool FindXyWing(const CandidateState& state, const Sink& sink) {
  return FindThreeCellWing(state, sink, 2);
}

bool FindXyzWing(const CandidateState& state, const Sink& sink) {
  return FindThreeCellWing(state, sink, 3);
}

bool FindWWing(const CandidateState& state, const Sink& sink) {
  CellSet pairs = state.CellsWithCount(2);
  for (const Cell one : pairs) {
    pairs.Remove(one);
    for (const Cell other : pairs - Peers(one)) {
      if (state.Digits(other) != state.Digits(one)) continue;
      for (const int digit : state.Digits(one)) {
        if (OfferWWings(state, sink, one, other, digit)) return true;
      }
    }
  }
  return false;
}

bool FindLargeWing(const CandidateState& state, const Sink& sink, int size) {
  const CellSet pairs = state.CellsWithCount(2);
  for (const House house : boxesFirst) {
    if ((house.Cells() & state.Blanks()).Size() < size) continue;
    const ItemValues values = DigitsByPlace(state, house);
    const auto offer = [&](DigitSet places, DigitSet digits) {
      CellSet wings = pairs - house.Cells();
      for (const int digit : ~digits) wings -= state.Cells(digit);
      const CellSet body = CellsAt(house, places);
      for (const Cell wing : wings) {
        if (LargeWing{state, house, body, digits, wing}.Offer(sink)) return true;
      }
      return false;
    };
    const DigitSet open = ItemsWith(values, 1, size);
    if (ExtendLockedSet(values, size, size - 1, open, {}, {}, offer)) return true;
  }
  return false;
}

}  // namespace qd::sudoku
