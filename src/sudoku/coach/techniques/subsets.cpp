#include "sudoku/coach/techniques/subsets.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/locked_sets.h"
#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {
namespace {

bool OfferNaked(const CandidateState& state, const Sink& sink, CellSet cells, DigitSet digits,
                int leastHouses) {
  CellSet open;
  for (const int digit : digits) open |= state.Cells(digit);
  open -= cells;
  std::vector<House> houses;
  CellSet targets;
  for (const House house : House::Of(cells.First())) {
    if (!house.Cells().Contains(cells) || !house.Cells().Meets(open - targets)) continue;
    houses.push_back(house);
    targets |= house.Cells() & open;
  }
  if (std::ssize(houses) < leastHouses) return false;
  return sink.Offer({state.Within(targets, digits)}, 0, [&](Step& step) {
    step.houses = houses;
    Draw(step, state.Within(cells));
    LookAt(step, houses.front());
    step.nudge = Tr("In {house}, find the cells that have no candidates but {digits}.",
                    Arg("house", houses.front().InWords()), Arg("digits", Names(digits)));
    TellCandidates(step, state.Within(cells));
    Tell(step, TrSeveral("These {number} cells use up those {number} digits, so no other cell of "
                         "{houses} can have one.",
                         cells.Size(), Arg("houses", OrNames(houses))))
        .Show(state.Within(cells))
        .Show(state.Within(targets, digits), Role::Off);
  });
}

bool FindNaked(const CandidateState& state, const Sink& sink, int size, int leastHouses) {
  for (const House house : boxesFirst) {
    if ((house.Cells() & state.Blanks()).Size() < size) continue;
    const ItemValues values = DigitsByPlace(state, house);
    const auto offer = [&](DigitSet places, DigitSet digits) {
      return OfferNaked(state, sink, CellsAt(house, places), digits, leastHouses);
    };
    if (ForEachLockedSet(values, size, offer)) return true;
  }
  return false;
}

void DescribeHidden(Step& step, const CandidateState& state, House house, CellSet cells,
                    DigitSet digits) {
  const CandidateSet pattern = state.Within(cells, digits);
  Draw(step, pattern);
  AskForPlaces(step, house, digits);
  Tell(step,
       Tr("In {house}, the digits {digits} can only go in {cells}.", Arg("house", house.InWords()),
          Arg("digits", Names(digits)), Arg("cells", Names(cells))))
      .Show(pattern);
  Tell(step, TrSeveral("These {number} digits fill those {number} cells, which leaves no room "
                       "there for any other.",
                       cells.Size()))
      .Show(pattern)
      .Show(state.Within(cells, ~digits), Role::Off);
}

}  // namespace

bool FindNakedSubset(const CandidateState& state, const Sink& sink, int size) {
  return FindNaked(state, sink, size, 1);
}

bool FindLockedSubset(const CandidateState& state, const Sink& sink, int size) {
  return FindNaked(state, sink, size, 2);
}

bool FindHiddenSubset(const CandidateState& state, const Sink& sink, int size) {
  for (const House house : boxesFirst) {
    if ((house.Cells() & state.Blanks()).Size() <= size) continue;
    const ItemValues values = Transposed(DigitsByPlace(state, house));
    const auto offer = [&](DigitSet digits, DigitSet places) {
      const CellSet cells = CellsAt(house, places);
      return sink.Offer({state.Within(cells, ~digits)}, 0, [&](Step& step) {
        step.houses = {house};
        if (step.technique != nullptr) DescribeHidden(step, state, house, cells, digits);
      });
    };
    if (ForEachLockedSet(values, size, offer)) return true;
  }
  return false;
}

}  // namespace qd::sudoku
