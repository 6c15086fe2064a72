#include "sudoku/coach/techniques/single_digit.h"

#include <array>
#include <vector>

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {
namespace {

/// A house's only two places for a digit. The inner one leads to the rest of the pattern.
struct Arm {
  House house;
  Cell inner;
  Cell outer;
};

/// Every arm of a digit, each both ways round.
class Arms {
 public:
  Arms(const CandidateState& state, int digit) {
    for (const House house : House::All()) {
      const CellSet places = state.Cells(digit, house);
      if (!IsPair(places)) continue;
      arms_[count_++] = {house, places.First(), Rest(places).First()};
      arms_[count_++] = {house, Rest(places).First(), places.First()};
    }
  }

  const Arm* begin() const { return arms_.data(); }
  const Arm* end() const { return arms_.data() + count_; }

 private:
  std::array<Arm, 2 * houseCount> arms_;
  int count_ = 0;
};

Reason TellArm(Step& step, const Arm& arm, int digit) {
  return TellPlaces(step, arm.house, digit, {arm.inner, arm.outer});
}

/// Two arms whose inner ends see each other.
struct Turbot {
  int digit;
  Arm one;
  Arm other;
  CellSet eliminations;

  bool IsSkyscraper() const {
    const HouseKind kind = one.house.Kind();
    return kind != HouseKind::Box && other.house.Kind() == kind &&
           HouseOf(one.inner, Across(kind)) == HouseOf(other.inner, Across(kind)) &&
           HouseOf(one.outer, Across(kind)) != HouseOf(other.outer, Across(kind));
  }
  bool IsKite() const {
    return one.house.Kind() == HouseKind::Row && other.house.Kind() == HouseKind::Column &&
           one.inner.Box() == other.inner.Box();
  }
  House Box() const { return House::Box(one.inner.Box()); }
  bool IsTwinOf(const Turbot& kite) const {
    return CellSet{one.inner, other.inner} == CellSet{kite.one.inner, kite.other.inner};
  }

  /// Adds the pattern to the drawing and the reasons.
  void Describe(Step& step) const {
    const House joint = *SharedHouse({one.inner, other.inner});
    step.houses.insert(step.houses.end(), {one.house, other.house});
    step.coverHouses = {joint};
    Draw(step, CandidateSet({one.outer, other.inner}, digit), Role::Off);
    Draw(step, CandidateSet({one.inner, other.outer}, digit), Role::On);
    const Link first{{one.outer, digit}, {one.inner, digit}, true};
    const Link middle{{one.inner, digit}, {other.inner, digit}, false};
    const Link last{{other.inner, digit}, {other.outer, digit}, true};
    step.links.insert(step.links.end(), {first, middle, last});
    TellArm(step, one, digit).Arrow(first);
    TellArm(step, other, digit).Arrow(last);
    Tell(step, Tr("But {cells} are both in {house}, so they cannot both be {digit}.",
                  Arg("cells", Names(CellSet{one.inner, other.inner})),
                  Arg("house", joint.InWords()), Arg("digit", digit)))
        .Show({one.inner, other.inner}, digit)
        .Arrow(middle);
    TellOneOfThem(step, {one.outer, other.outer}, digit);
  }
};

bool ForEachTurbot(const CandidateState& state, Callback<bool(const Turbot&)> visit) {
  for (int digit = 1; digit <= 9; ++digit) {
    const Arms arms(state, digit);
    for (const Arm* one = arms.begin(); one != arms.end(); ++one) {
      const CellSet seen = Peers(one->outer) & state.Cells(digit);
      for (const Arm* other = one + 1; other != arms.end(); ++other) {
        if (!Peers(one->inner).Has(other->inner)) continue;
        const CellSet cells{one->inner, one->outer, other->inner, other->outer};
        const CellSet eliminations = (seen & Peers(other->outer)) - cells;
        if (eliminations.Empty() || cells.Size() != 4) continue;
        if (visit({digit, *one, *other, eliminations})) return true;
      }
    }
  }
  return false;
}

/// A box whose places for a digit lie in the row and column of `hub`, and an arm whose inner end is
/// in one of those lines.
struct EmptyRectangle {
  int digit;
  Cell hub;
  CellSet places;
  Arm arm;
  CellSet eliminations;

  House Box() const { return House::Box(hub.Box()); }
  bool IsTwinOf(const EmptyRectangle& other) const {
    return digit == other.digit && places == other.places;
  }

  /// Adds the pattern to the drawing and the reasons.
  void Describe(Step& step) const {
    const House box = Box();
    const House entry = HouseOf(hub, Across(arm.house.Kind()));
    const House exit = HouseOf(hub, arm.house.Kind());
    if (step.houses.empty()) step.houses = {box};
    step.houses.push_back(arm.house);
    step.coverHouses = {entry, exit};
    Draw(step, CandidateSet(places, digit));
    Draw(step, CandidateSet({arm.outer}, digit), Role::Off);
    Draw(step, CandidateSet({arm.inner}, digit), Role::On);
    const Candidate near{((places & entry.Cells()) - exit.Cells()).First(), digit};
    const Candidate far{((places & exit.Cells()) - entry.Cells()).First(), digit};
    Tell(step,
         Tr("In {box}, every place for {digit} is in {entry} or {exit}.", Arg("box", box.InWords()),
            Arg("digit", digit), Arg("entry", entry.InWords()), Arg("exit", exit.InWords())))
        .Show(places, digit);
    TellArm(step, arm, digit).Arrow({{arm.outer, digit}, {arm.inner, digit}, true});
    Tell(step, Tr("If it is in {cell}, that rules out {target}.", Arg("cell", arm.outer.Name()),
                  Arg("target", Names(eliminations))))
        .Show({arm.outer}, digit, Role::On)
        .Show(eliminations, digit, Role::Off);
    Tell(step, Tr("If it is in {cell}, then {house} has its {digit}, which rules out {cells}.",
                  Arg("cell", arm.inner.Name()), Arg("house", entry.InWords()), Arg("digit", digit),
                  Arg("cells", Names(places & entry.Cells()))))
        .Show({arm.inner}, digit, Role::On)
        .Show(places & entry.Cells(), digit, Role::Off)
        .Arrow({{arm.inner, digit}, near, false});
    Tell(step, Tr("Then {box} must put its {digit} in {line}, which again rules out {target}.",
                  Arg("box", box.InWords()), Arg("digit", digit), Arg("line", exit.InWords()),
                  Arg("target", Names(eliminations))))
        .Show(places - entry.Cells(), digit, Role::On)
        .Show(eliminations | places, digit, Role::Off)
        .Arrow({near, far, true});
  }
};

bool VisitArmsOfHub(const CandidateState& state, const Arms& arms, int digit, Cell hub,
                    Callback<bool(const EmptyRectangle&)> visit) {
  const CellSet box = House::Box(hub.Box()).Cells();
  for (const Arm& arm : arms) {
    const HouseKind kind = arm.house.Kind();
    if (kind == HouseKind::Box || arm.house.Cells().Meets(box)) continue;
    if (HouseOf(arm.inner, Across(kind)) != HouseOf(hub, Across(kind))) continue;
    const CellSet target =
        (state.Cells(digit, HouseOf(hub, kind)) & HouseOf(arm.outer, Across(kind)).Cells()) - box;
    if (!target.Empty() && visit({digit, hub, state.Cells(digit) & box, arm, target})) return true;
  }
  return false;
}

bool ForEachEmptyRectangle(const CandidateState& state,
                           Callback<bool(const EmptyRectangle&)> visit) {
  for (int digit = 1; digit <= 9; ++digit) {
    const Arms arms(state, digit);
    for (int box = 0; box < 9; ++box) {
      const CellSet places = state.Cells(digit, House::Box(box));
      if (places.Empty()) continue;
      for (const Cell hub : House::Box(box).Cells()) {
        const CellSet row = House::Row(hub.Row()).Cells();
        const CellSet column = House::Column(hub.Column()).Cells();
        if (!(row | column).Contains(places)) continue;
        if (row.Contains(places) || column.Contains(places)) continue;
        if (VisitArmsOfHub(state, arms, digit, hub, visit)) return true;
      }
    }
  }
  return false;
}

template <typename Pattern>
bool OfferPattern(const Sink& sink, const Pattern& pattern) {
  return sink.Offer({CandidateSet(pattern.eliminations, pattern.digit)}, 0, [&](Step& step) {
    pattern.Describe(step);
    LookAtDigit(step, pattern.digit);
  });
}

/// Offers `pattern` together with each of its twins among the earlier ones, and then joins them.
template <typename Pattern>
bool OfferTwins(const Sink& sink, const Pattern& pattern, std::vector<Pattern>& earlier) {
  for (const Pattern& twin : earlier) {
    const CandidateSet ours(pattern.eliminations, pattern.digit);
    const CandidateSet theirs(twin.eliminations, twin.digit);
    if (!pattern.IsTwinOf(twin) || ours == theirs) continue;
    const auto describe = [&](Step& step) {
      twin.Describe(step);
      LookAtDigit(step, pattern.digit);
      Tell(step, Tr("The same box serves a second time.")).Light(pattern.Box().Cells());
      pattern.Describe(step);
    };
    if (sink.Offer({ours | theirs}, 0, describe)) return true;
  }
  earlier.push_back(pattern);
  return false;
}

}  // namespace

bool FindSkyscraper(const CandidateState& state, const Sink& sink) {
  return ForEachTurbot(state, [&](const Turbot& turbot) {
    return turbot.IsSkyscraper() && OfferPattern(sink, turbot);
  });
}

bool FindTwoStringKite(const CandidateState& state, const Sink& sink) {
  return ForEachTurbot(
      state, [&](const Turbot& turbot) { return turbot.IsKite() && OfferPattern(sink, turbot); });
}

bool FindTurbotFish(const CandidateState& state, const Sink& sink) {
  return ForEachTurbot(state, [&](const Turbot& turbot) { return OfferPattern(sink, turbot); });
}

bool FindEmptyRectangle(const CandidateState& state, const Sink& sink) {
  return ForEachEmptyRectangle(
      state, [&](const EmptyRectangle& rectangle) { return OfferPattern(sink, rectangle); });
}

bool FindDualTwoStringKite(const CandidateState& state, const Sink& sink) {
  std::vector<Turbot> kites;
  return ForEachTurbot(state, [&](const Turbot& turbot) {
    return turbot.IsKite() && OfferTwins(sink, turbot, kites);
  });
}

bool FindDualEmptyRectangle(const CandidateState& state, const Sink& sink) {
  std::vector<EmptyRectangle> rectangles;
  return ForEachEmptyRectangle(state, [&](const EmptyRectangle& rectangle) {
    return OfferTwins(sink, rectangle, rectangles);
  });
}

}  // namespace qd::sudoku
