#include "sudoku/coach/techniques/rectangles.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {
namespace {

/// Calls `visit(opposite, corners)` for each rectangle in two boxes that has the corner `anchor`
/// and its other corners among `open`, until it returns true.
template <typename Visit>
bool ForEachRectangleAt(Cell anchor, CellSet open, const Visit& visit) {
  const CellSet box = House::Box(anchor.Box()).Cells();
  open &= ~CellSet{anchor};
  for (const Cell beside : (open & House::Row(anchor.Row()).Cells())) {
    const CellSet column = open & House::Column(anchor.Column()).Cells();
    for (const Cell below : box.Has(beside) ? column - box : (column & box)) {
      const Cell opposite(below.Row(), beside.Column());
      if (open.Has(opposite) && visit(opposite, CellSet{anchor, beside, below, opposite})) {
        return true;
      }
    }
  }
  return false;
}

/// Draws and tells the digits that the corners must not all take.
void TellDanger(Step& step, CellSet corners, const CandidateSet& pattern) {
  const std::string digits = Names(pattern.Digits());
  Draw(step, pattern);
  const House start = LookAround(step, corners);
  step.nudge = Tr("Find a rectangle of {digits} with two corners in {house}.",
                  Arg("digits", digits), Arg("house", start.InWords()));
  Tell(step, Tr("If the rectangle {cells} held only {digits}, those digits could swap places and "
                "give a second solution.",
                Arg("cells", Names(corners)), Arg("digits", digits)))
      .Show(pattern);
  Tell(step, Tr("The puzzle has just one solution, so some corner must hold another digit."))
      .Light(corners);
}

/// Four blank corners that must not all take digits of `pair`. The floor's corners have exactly the
/// pair; the roof is the others.
struct Rectangle {
  const CandidateState& state;
  const Sink& sink;
  DigitSet pair;
  CellSet floor;
  CellSet roof;

  DigitSet Extras() const { return state.Digits(roof) - pair; }
  int Other(int digit) const { return (pair - DigitSet{digit}).First(); }
  bool RoofIsSide() const { return IsPair(roof) && SharedHouse(roof); }
  /// Whether a house has places for a digit, and only in the corners.
  bool Confines(House house, int digit) const {
    const CellSet places = state.Cells(digit, house);
    return !places.Empty() && (floor | roof).Contains(places);
  }

  /// Tells the places of a digit in each of the step's houses.
  void TellConfined(Step& step, int digit) const {
    for (const House house : step.houses) TellPlaces(step, house, digit, state.Cells(digit, house));
  }

  /// `reasons` may add to the drawing, and tells what follows from the danger.
  bool Offer(const CandidateSet& eliminations, Callback<void(Step&)> reasons,
             int otherCells = 0) const {
    if (eliminations.Empty()) return false;
    const CandidateSet pattern = state.Within(floor | roof, pair);
    return sink.Offer({eliminations}, 10 * (8 - pattern.Size()) + otherCells, [&](Step& step) {
      TellDanger(step, floor | roof, pattern);
      reasons(step);
    });
  }
};

bool ForEachRectangle(const CandidateState& state, const Sink& sink,
                      bool (*examine)(const Rectangle&)) {
  const CellSet pairs = state.CellsWithCount(2);
  for (const Cell anchor : pairs) {
    const DigitSet pair = state.Digits(anchor);
    const int low = pair.First();
    const int high = (pair - DigitSet{low}).First();
    const CellSet exact = pairs & state.Cells(low) & state.Cells(high);
    const auto visit = [&](Cell /*opposite*/, CellSet corners) {
      const CellSet floor = corners & exact;
      if (floor.First() != anchor || floor == corners) return false;
      // Where a peer already holds one of the digits, a player would see no rectangle.
      for (const Cell corner : corners - (state.Cells(low) & state.Cells(high))) {
        for (const Cell peer : Peers(corner) - state.Blanks()) {
          if (pair.Has(state.Values()[peer])) return false;
        }
      }
      return examine({state, sink, pair, floor, corners - floor});
    };
    if (ForEachRectangleAt(anchor, state.Cells(low) | state.Cells(high), visit)) return true;
  }
  return false;
}

bool ExamineType1(const Rectangle& shape) {
  if (!shape.roof.IsSingle()) return false;
  return shape.Offer(shape.state.Within(shape.roof, shape.pair), [&](Step& step) {
    Draw(step, shape.state.Within(shape.roof, ~shape.pair), Role::Fin);
    Tell(step, Tr("Three corners have no other candidate, so the fourth, {cell}, cannot be "
                  "{digits}.",
                  Arg("cell", Names(shape.roof)), Arg("digits", OrNames(shape.pair))))
        .Show(shape.state.Within(shape.floor))
        .Show(shape.state.Within(shape.roof, shape.pair), Role::Off);
  });
}

void TellOnlyWayOut(Step& step, CellSet holders, int digit) {
  Draw(step, CandidateSet(holders, digit), Role::Fin);
  Tell(step, Tr("The only other candidate in the corners is {digit}.", Arg("digit", digit)))
      .Show(holders, digit, Role::Fin);
  TellOneOfThem(step, holders, digit);
}

bool ExamineOneExtra(const Rectangle& shape) {
  if (shape.Extras().Size() != 1) return false;
  const int digit = shape.Extras().First();
  const CellSet holders = shape.roof & shape.state.Cells(digit);
  if (holders.IsSingle()) return false;
  return shape.Offer(CandidateSet(shape.state.Seeing(holders, digit), digit),
                     [&](Step& step) { TellOnlyWayOut(step, holders, digit); });
}

bool ExamineType2(const Rectangle& shape) { return shape.RoofIsSide() && ExamineOneExtra(shape); }

bool ExamineType5(const Rectangle& shape) { return !shape.RoofIsSide() && ExamineOneExtra(shape); }

bool ExamineType3(const Rectangle& shape) {
  const CandidateState& state = shape.state;
  if (!shape.RoofIsSide() || shape.Extras().Empty()) return false;
  for (const House house : House::Of(shape.roof.First())) {
    if (!house.Cells().Contains(shape.roof)) continue;
    const auto offer = [&](CellSet group, DigitSet digits) {
      if (digits.Size() != group.Size() + 1 || !(digits & shape.pair).Empty()) return false;
      const auto reasons = [&](Step& step) {
        step.houses = {house};
        Draw(step, state.Within(shape.roof | group, digits), Role::Fin);
        Tell(step, Tr("So {claim}.", Arg("claim", OneIs(shape.roof, shape.Extras()))))
            .Show(state.Within(shape.roof, digits), Role::Fin);
        Tell(step,
             TrSeveral("With {others}, that makes {number} cells that use up the digits {digits}.",
                       digits.Size(), Arg("others", Names(group)), Arg("digits", Names(digits))))
            .Show(state.Within(shape.roof | group, digits), Role::Fin);
        Tell(step, Tr("So no other cell that shares a row, column or box with them all can have "
                      "one of those digits."))
            .Light(shape.roof | group | Victims(step));
      };
      return shape.Offer(state.Within(CommonPeers(shape.roof | group), digits), reasons,
                         group.Size());
    };
    const CellSet others = (house.Cells() & state.Blanks()) - shape.roof;
    if (ForEachGroup(state, others, others.Size(), offer, {}, shape.Extras())) return true;
  }
  return false;
}

bool ExamineType4(const Rectangle& shape) {
  if (!shape.RoofIsSide()) return false;
  for (const House house : House::Of(shape.roof.First())) {
    for (const int digit : shape.pair) {
      if (!house.Cells().Contains(shape.roof) || !shape.Confines(house, digit)) continue;
      const auto reasons = [&](Step& step) {
        step.houses = {house};
        TellCandidates(step, shape.state.Within(shape.floor));
        TellPlaces(step, house, digit, shape.state.Cells(digit, house));
        Tell(step, Tr("If {roof} were {other}, the other of them would be {digit}, and no corner "
                      "would hold another digit.",
                      Arg("roof", OrNames(shape.roof)), Arg("other", shape.Other(digit)),
                      Arg("digit", digit)))
            .Show(shape.state.Within(shape.roof | shape.floor, shape.pair));
      };
      if (shape.Offer(shape.state.Within(shape.roof, {shape.Other(digit)}), reasons)) return true;
    }
  }
  return false;
}

bool ExamineType6(const Rectangle& shape) {
  if (!IsPair(shape.roof) || shape.RoofIsSide()) return false;
  for (const int digit : shape.pair) {
    for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
      const House one = HouseOf(shape.roof.First(), kind);
      const House other = HouseOf(Rest(shape.roof).First(), kind);
      if (!shape.Confines(one, digit) || !shape.Confines(other, digit)) continue;
      const auto reasons = [&](Step& step) {
        step.houses = {std::min(one, other), std::max(one, other)};
        TellCandidates(step, shape.state.Within(shape.floor));
        shape.TellConfined(step, digit);
        Tell(step, Tr("If {roof} were {digit}, both would be, and {floor} would both be {other}, "
                      "so no corner would hold another digit.",
                      Arg("roof", OrNames(shape.roof)), Arg("digit", digit),
                      Arg("floor", Names(shape.floor)), Arg("other", shape.Other(digit))))
            .Show(shape.state.Within(shape.roof, {digit}), Role::On)
            .Show(shape.floor, shape.Other(digit), Role::On);
      };
      if (shape.Offer(shape.state.Within(shape.roof, {digit}), reasons)) return true;
    }
  }
  return false;
}

bool ExamineHidden(const Rectangle& shape) {
  for (const Cell corner : shape.floor) {
    const CellSet lines = House::Row(corner.Row()).Cells() | House::Column(corner.Column()).Cells();
    const CellSet opposite = (shape.floor | shape.roof) - lines;
    const House row = House::Row(opposite.First().Row());
    const House column = House::Column(opposite.First().Column());
    for (const int digit : shape.pair) {
      if (!shape.Confines(row, digit) || !shape.Confines(column, digit)) continue;
      const auto reasons = [&](Step& step) {
        step.houses = {row, column};
        const CellSet sides = (shape.floor | shape.roof) - opposite - CellSet{corner};
        TellCandidates(step, shape.state.Within({corner}));
        shape.TellConfined(step, digit);
        Tell(step,
             Tr("If {opposite} were {other}, then {sides} would both be {digit}, and "
                "{corner} would be {other}, so no corner would hold another digit.",
                Arg("opposite", Names(opposite)), Arg("other", shape.Other(digit)),
                Arg("sides", Names(sides)), Arg("digit", digit), Arg("corner", corner.Name())))
            .Show(shape.state.Within(sides, {digit}), Role::On)
            .Show(shape.state.Within(opposite | CellSet{corner}, {shape.Other(digit)}), Role::On);
      };
      if (shape.Offer(shape.state.Within(opposite, {shape.Other(digit)}), reasons)) return true;
    }
  }
  return false;
}

/// The digits that would let the corners be swapped, one on each diagonal, as the entries fix them.
std::optional<CandidateSet> SwappablePattern(const CandidateState& state, CellSet corners,
                                             CellSet diagonal) {
  CandidateSet pattern;
  for (const CellSet ends : {diagonal, corners - diagonal}) {
    DigitSet digits;
    for (const Cell cell : ends - state.Blanks()) digits.Add(state.Values()[cell]);
    if (digits.Size() != 1) return std::nullopt;
    pattern[digits.First()] = ends;
  }
  return pattern;
}

bool OfferAvoidable(const CandidateState& state, const Sink& sink, const CandidateSet& pattern) {
  const CellSet corners = pattern.Cells();
  const CellSet blanks = corners & state.Blanks();
  DigitSet extras;
  for (const int digit : pattern.Digits()) {
    for (const Cell cell : pattern[digit] & blanks) {
      if (!state.Has({cell, digit})) return false;
      if (state.Digits(cell) == DigitSet{digit}) return false;
      extras |= state.Digits(cell) - DigitSet{digit};
    }
  }
  const bool lastCorner = blanks.IsSingle();
  if (!lastCorner && extras.Size() != 1) return false;
  const int extra = extras.First();
  const Effect effect{lastCorner ? pattern & state.ByDigit()
                                 : CandidateSet(state.Seeing(blanks, extra), extra)};
  return sink.Offer(effect, 0, [&](Step& step) {
    Tell(step,
         Tr("None of the digits in {cells} is a given.", Arg("cells", Names(corners - blanks))));
    TellDanger(step, corners, pattern);
    if (!lastCorner) return TellOnlyWayOut(step, blanks, extra);
    Tell(step, Tr("So {claim}.", Arg("claim", IsNot(step.eliminations.front()))))
        .Show(effect.eliminations, Role::Off);
  });
}

bool FindAvoidable(const CandidateState& state, const Sink& sink, int blankCorners) {
  for (const Cell anchor : state.Blanks()) {
    const auto visit = [&](Cell opposite, CellSet corners) {
      const CellSet blanks = corners & state.Blanks();
      if (blanks.Size() != blankCorners || blanks.First() != anchor) return false;
      const auto pattern = SwappablePattern(state, corners, {anchor, opposite});
      return pattern && OfferAvoidable(state, sink, *pattern);
    };
    if (ForEachRectangleAt(anchor, ~state.Givens(), visit)) return true;
  }
  return false;
}

}  // namespace

bool FindUniqueRectangle1(const CandidateState& state, const Sink& sink) {
  return ForEachRectangle(state, sink, ExamineType1);
}

bool FindUniqueRectangle2(const CandidateState& state, const Sink& sink) {
  return ForEachRectangle(state, sink, ExamineType2);
}

bool FindUniqueRectangle3(const CandidateState& state, const Sink& sink) {
  return ForEachRectangle(state, sink, ExamineType3);
}

bool FindUniqueRectangle4(const CandidateState& state, const Sink& sink) {
  return ForEachRectangle(state, sink, ExamineType4);
}

bool FindUniqueRectangle5(const CandidateState& state, const Sink& sink) {
  return ForEachRectangle(state, sink, ExamineType5);
}

bool FindUniqueRectangle6(const CandidateState& state, const Sink& sink) {
  return ForEachRectangle(state, sink, ExamineType6);
}

bool FindHiddenRectangle(const CandidateState& state, const Sink& sink) {
  return ForEachRectangle(state, sink, ExamineHidden);
}

bool FindAvoidableRectangle1(const CandidateState& state, const Sink& sink) {
  return FindAvoidable(state, sink, 1);
}

bool FindAvoidableRectangle2(const CandidateState& state, const Sink& sink) {
  return FindAvoidable(state, sink, 2);
}

}  // namespace qd::sudoku
