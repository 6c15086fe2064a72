#include "sudoku/coach/techniques/wings.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

/// A pivot and two wings that it sees, which both have `digit`.
bool OfferWing(const CandidateState& state, const Sink& sink, Cell pivot, Cell one, Cell other,
               int digit) {
  const CellSet holders = CellSet{pivot, one, other} & state.Cells(digit);
  const CellSet eliminations = state.Seeing(holders, digit);
  if (eliminations.Empty()) return false;
  return sink.Offer({CandidateSet(eliminations, digit)}, 0, [&](Step& step) {
    std::string text = fmt::format("{} is {}.", pivot.Name(), Names(state.Digits(pivot), "or"));
    for (const Cell wing : {one, other}) {
      const int shared = (state.Digits(wing) - DigitSet{digit}).First();
      text += fmt::format(" If it is {}, then {}, which is {}, must be {}.", shared, wing.Name(),
                          Names(state.Digits(wing), "or"), digit);
      step.links.push_back({{pivot, shared}, {wing, shared}, false});
    }
    Draw(step, CandidateSet(holders, digit), Role::On);
    Draw(step, state.Within({pivot, one, other}));
    LookAround(step, step.cells);
    Say(step, text + " " + OneOfThem(holders, digit));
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
      LookAround(step, step.cells);
      Say(step, fmt::format("{0} and {1} are each {2}. In {3}, {4} can only go in {5}, which would "
                            "make {0} {6}, or in {7}, which would make {1} {6}. {8}",
                            one.Name(), other.Name(), Names(state.Digits(one), "or"), house.Name(),
                            bridge, first.cell.Name(), WithArticle(digit), second.cell.Name(),
                            OneOfThem({one, other}, digit)));
    });
  }
  return false;
}

/// `body` is cells of a house with one digit more than cells, two of them those of the wing.
bool OfferLargeWings(const CandidateState& state, const Sink& sink, House house, CellSet body,
                     DigitSet digits, CellSet wings) {
  for (const Cell wing : wings) {
    if (!digits.Contains(state.Digits(wing))) continue;
    for (const int link : state.Digits(wing)) {
      const CellSet linked = body & state.Cells(link);
      if (!Peers(wing).Contains(linked)) continue;
      const int digit = (state.Digits(wing) - DigitSet{link}).First();
      const CellSet holders = (body | CellSet{wing}) & state.Cells(digit);
      const auto describe = [&](Step& step) {
        step.houses = {house};
        for (const Cell cell : linked) step.links.push_back({{wing, link}, {cell, link}, false});
        Draw(step, CandidateSet(holders, digit), Role::On);
        Draw(step, state.Within(body | CellSet{wing}));
        LookAround(step, step.cells);
        Say(step, fmt::format("{0} is {1}. If it is {2}, then {3} cannot be. That leaves the {4} "
                              "cells {5} of {6} with only the {4} digits {7}, so one of them is "
                              "{8}. {9}",
                              wing.Name(), Names(state.Digits(wing), "or"), link, Names(linked),
                              NumberWord(body.Size()), Names(body), house.Name(),
                              Names(digits - DigitSet{link}), digit, OneOfThem(holders, digit)));
      };
      const CellSet eliminations = state.Seeing(holders, digit);
      if (!eliminations.Empty() && sink.Offer({CandidateSet(eliminations, digit)}, 0, describe)) {
        return true;
      }
    }
  }
  return false;
}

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
    const auto offer = [&](CellSet body, DigitSet digits) {
      return body.Size() == size - 1 && digits.Size() == size &&
             OfferLargeWings(state, sink, house, body, digits, pairs - house.Cells());
    };
    if (ForEachGroup(state, house.Cells() & state.Blanks(), size, offer)) return true;
  }
  return false;
}

}  // namespace qd::sudoku
