#include <array>
#include <vector>

#include "sudoku/coach/rating/explainer_steps.h"
#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/locked_sets.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

/// Cells that would allow two solutions but for their extra candidates, one of which is thus true.
class DeadlyPattern {
 public:
  /// `story` tells why an extra is true. `tenths` rates the plain forms.
  DeadlyPattern(const CandidateState& state, CellSet cells, const CandidateSet& extras, int tenths,
                Callback<std::string()> story)
      : state_(state),
        cells_(cells),
        extras_(extras),
        holders_(extras.Cells()),
        tenths_(tenths),
        story_(story) {}

  bool Offer(const Sink& sink) const {
    if (holders_.IsSingle()) {
      return Conclude(sink, Ordinary(DigitSet::All()), 0, [] { return std::string(); });
    }
    if (extras_.Digits().Size() == 1 && OfferCommonDigit(sink)) return true;
    for (const House house : House::Of(holders_.First())) {
      if (!house.Cells().Contains(holders_)) continue;
      if (OfferLockedDigit(sink, house) || OfferSubsets(sink, house)) return true;
    }
    return false;
  }

 private:
  /// The holders' candidates of these digits that are no extras.
  CandidateSet Ordinary(DigitSet digits) const {
    CandidateSet ordinary = state_.Within(holders_, digits);
    for (const int digit : digits) ordinary[digit] -= extras_[digit];
    return ordinary;
  }

  bool Conclude(const Sink& sink, const CandidateSet& victims, int surcharge,
                Callback<std::string()> ending) const {
    return sink.Offer({victims}, tenths_ + surcharge, [&](Step& step) {
      std::vector<std::string> choices;
      for (const Cell cell : holders_) {
        const DigitSet digits = (extras_ & state_.Within({cell})).Digits();
        choices.push_back(OneIs({cell}, digits));
      }
      Draw(step, extras_, Role::Fin);
      Draw(step, state_.Within(cells_));
      LookAround(step, cells_);
      std::string escape = Tr("So {claim}.", Arg("claim", OrList(choices)));
      if (!IsShort(escape)) escape = Tr("So one of the extra candidates is true.");
      Say(step, {story_(), escape, ending()});
    });
  }

  bool OfferCommonDigit(const Sink& sink) const {
    const int digit = extras_.Digits().First();
    return Conclude(sink, CandidateSet(state_.Seeing(holders_, digit), digit), 0, [&] {
      return Tr("No cell that sees all of those can be {digit}.", Arg("digit", digit));
    });
  }

  bool OfferLockedDigit(const Sink& sink, House house) const {
    if (!IsPair(holders_)) return false;
    for (const int digit : ~extras_.Digits()) {
      if (state_.Cells(digit, house) != holders_) continue;
      const auto ending = [&] {
        return Tr("The other of the two is {digit}, which has no further place in {house}.",
                  Arg("digit", digit), Arg("house", house.InWords()));
      };
      if (Conclude(sink, Ordinary(~DigitSet{digit}), 0, ending)) return true;
    }
    return false;
  }

  /// The holders count as one cell, in the first one's place, that has just the extra digits.
  bool OfferSubsets(const Sink& sink, House house) const {
    ItemValues values;
    int stand = 0;
    for (int place = 0; place < 9; ++place) {
      const Cell cell = house.CellAt(place);
      if (!holders_.Has(cell)) values[place] = state_.Digits(cell);
      if (cell == holders_.First()) stand = place + 1;
    }
    values[stand - 1] = extras_.Digits();
    const auto offer = [&](DigitSet places, DigitSet digits) {
      if (!places.Has(stand)) return false;
      CellSet others;
      for (const int place : places - DigitSet{stand}) others.Add(house.CellAt(place - 1));
      const CandidateSet victims = state_.Within(house.Cells() - holders_ - others, digits);
      return Conclude(sink, victims, others.Size(), [&] {
        return Tr("Together with {cells}, that uses up {digits} in {house}.",
                  Arg("cells", Names(others)), Arg("digits", Names(digits)),
                  Arg("house", house.InWords()));
      });
    };
    for (int size = 2; size <= 5; ++size) {
      if (ForEachLockedSet(values, size, offer)) return true;
    }
    return false;
  }

  const CandidateState& state_;
  const CellSet cells_;
  const CandidateSet& extras_;
  const CellSet holders_;
  const int tenths_;
  const Callback<std::string()> story_;
};

/// The loops on one pair of digits. Their cells take the two digits in turn, and every house that
/// has one of the cells has one of each turn.
class Loops {
 public:
  Loops(const CandidateState& state, const Sink& sink, Cell first)
      : state_(state), sink_(sink), pair_(state.Digits(first)), first_(first) {
    for (const int digit : pair_) usable_ &= state.Cells(digit);
  }

  bool Search() const { return usable_.Size() >= 6 && Extend({}, first_, 0); }

 private:
  /// The start of a loop.
  struct Path {
    CellSet cells;
    /// For each turn, the peers of its cells, and a bit for each of their houses.
    std::array<CellSet, 2> seen{};
    std::array<unsigned, 2> houses{};
    int holders = 0;
    DigitSet extras;
  };

  /// Adds a cell to a path that has `length` cells, and goes on in every way.
  bool Extend(Path path, Cell cell, int length) const {
    path.cells.Add(cell);
    path.seen[length % 2] |= Peers(cell);
    for (const House house : House::Of(cell)) path.houses[length % 2] |= 1U << house.Index();
    path.holders += state_.Digits(cell) != pair_;
    path.extras |= state_.Digits(cell) - pair_;
    if (path.holders > 2 && path.extras.Size() > 1) return false;
    if (++length >= 6 && path.holders > 0 && path.houses[0] == path.houses[1]) {
      return Offer(path.cells, state_.Within(path.cells, ~pair_));
    }
    for (const Cell next : (Peers(cell) & usable_) - path.cells - path.seen[length % 2]) {
      // A loop is found from the first of its cells that have no extras.
      if (next < first_ && state_.Digits(next) == pair_) continue;
      if (Extend(path, next, length)) return true;
    }
    return false;
  }

  bool Offer(CellSet cells, const CandidateSet& extras) const {
    const int tenths = cells.Size() >= 10 ? 50 : 43 + cells.Size() / 2;
    const auto story = [&] {
      return Tr(
          "{cells} lie two to a row, column and box. If they held nothing but {digits}, those "
          "digits could swap and give a second solution.",
          Arg("cells", Names(cells)), Arg("digits", Names(pair_)));
    };
    return DeadlyPattern(state_, cells, extras, tenths, story).Offer(sink_);
  }

  const CandidateState& state_;
  const Sink& sink_;
  const DigitSet pair_;
  const Cell first_;
  CellSet usable_ = CellSet::All();
};

/// Takes extras out of the `crowded` cells until each has two candidates, in every way that leaves
/// each digit two places or none in every house.
bool DigGrave(const CandidateState& state, const Sink& sink, CandidateSet extras, CellSet crowded) {
  if (crowded.Empty()) {
    const auto story = [] {
      return Tr(
          "But for a few extra candidates, every empty cell would have two digits, and every digit "
          "two places in each house. Such a board never has just one solution, and this puzzle "
          "does.");
    };
    const int tenths = extras.Cells().IsSingle() ? 56 : 57;
    return DeadlyPattern(state, extras.Cells(), extras, tenths, story).Offer(sink);
  }
  const Cell cell = crowded.First();
  const auto fits = [&](const CandidateSet& trial) {
    for (const House house : House::Of(cell)) {
      for (const int digit : state.Digits(cell)) {
        const CellSet kept = state.Cells(digit, house) - trial[digit];
        if (kept.Size() < 2 || (kept - Rest(crowded)).Size() > 2) return false;
      }
    }
    return true;
  };
  for (const int low : state.Digits(cell)) {
    for (const int high : state.Digits(cell)) {
      if (low >= high) continue;
      const CandidateSet trial = extras | state.Within({cell}, ~DigitSet{low, high});
      if (fits(trial) && DigGrave(state, sink, trial, Rest(crowded))) return true;
    }
  }
  return false;
}

}  // namespace

bool FindUniqueLoop(const CandidateState& state, const Sink& sink) {
  for (const Cell first : state.CellsWithCount(2)) {
    sink.Cancel().ThrowIfRequested();
    if (Loops(state, sink, first).Search()) return true;
  }
  return false;
}

bool FindBugPlusMany(const CandidateState& state, const Sink& sink) {
  constexpr int mostCrowded = 6;
  const CellSet crowded = state.Blanks() - state.CellsWithCount(2);
  if (crowded.Empty() || crowded.Size() > mostCrowded) return false;
  if (crowded.IsSingle() && state.Digits(crowded).Size() <= 3) return false;
  for (const House house : House::All()) {
    for (const int digit : DigitSet::All()) {
      const CellSet places = state.Cells(digit, house);
      if (places.IsSingle() || (places - crowded).Size() > 2) return false;
    }
  }
  return DigGrave(state, sink, {}, crowded);
}

}  // namespace qd::sudoku
