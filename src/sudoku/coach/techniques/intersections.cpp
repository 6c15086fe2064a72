#include "sudoku/coach/techniques/intersections.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/reasons.h"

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
    if (step.technique == nullptr) return;
    step.coverHouses = {target};
    Draw(step, CandidateSet(places, digit));
    AskForPlaces(step, source, {digit});
    TellPlaces(step, source, digit, places);
    Tell(step, Tr(IsPair(places) ? Msg("Those cells are both in {house}, so whichever it is, "
                                       "{house} gets its {digit} there and can have no other.")
                                 : Msg("Those cells are all in {house}, so whichever it is, "
                                       "{house} gets its {digit} there and can have no other."),
                  Arg("house", target.InWords()), Arg("digit", digit)))
        .Show(places, digit)
        .Show(others, digit, Role::Off);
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
