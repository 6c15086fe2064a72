#include "sudoku/coach/techniques/intersections.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

/// Offers what follows if all the `places` of a digit in `source` lie in `target`.
bool OfferLocked(const CandidateState& state, const Sink& sink, int digit, CellSet places,
                 House source, House target) {
  if (!target.Cells().Contains(places)) return false;
  const CellSet others = state.Cells(digit, target) - places;
  if (others.Empty()) return false;
  return sink.Offer({CandidateSet(others, digit)}, 0, [&](Step& step) {
    step.houses = {source};
    step.coverHouses = {target};
    Draw(step, CandidateSet(places, digit));
    LookAt(step, source);
    Say(step, fmt::format("In {0}, the digit {1} can only go in {2}. Those cells are {3} in {4}, "
                          "so whichever it is, {4} gets its {1} there and can have no other.",
                          source.Name(), digit, Names(places, "or"),
                          IsPair(places) ? "both" : "all", target.Name()));
  });
}

}  // namespace

bool FindPointing(const CandidateState& state, const Sink& sink) {
  for (int number = 0; number < 9; ++number) {
    const House box = House::Box(number);
    for (int digit = 1; digit <= 9; ++digit) {
      const CellSet places = state.Cells(digit, box);
      if (places.Empty() || places.IsSingle()) continue;
      const Cell first = places.First();
      if (OfferLocked(state, sink, digit, places, box, House::Row(first.Row())) ||
          OfferLocked(state, sink, digit, places, box, House::Column(first.Column()))) {
        return true;
      }
    }
  }
  return false;
}

bool FindClaiming(const CandidateState& state, const Sink& sink) {
  for (int index = 0; index < 18; ++index) {
    const House line(index);
    for (int digit = 1; digit <= 9; ++digit) {
      const CellSet places = state.Cells(digit, line);
      if (places.Empty() || places.IsSingle()) continue;
      if (OfferLocked(state, sink, digit, places, line, House::Box(places.First().Box()))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace qd::sudoku
