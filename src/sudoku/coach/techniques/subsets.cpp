#include "sudoku/coach/techniques/subsets.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/locked_sets.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

CellSet CellsAt(House house, DigitSet places) {
  CellSet cells;
  for (const int place : places) cells.Add(house.CellAt(place - 1));
  return cells;
}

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
    Say(step, fmt::format("{0} can only hold {1}. These {2} cells use up those {2} digits between "
                          "them, so no other cell of {3}{4} can have one.",
                          Names(cells), Names(digits), NumberWord(cells.Size()), houses[0].Name(),
                          houses.size() > 1 ? " or " + houses[1].Name() : ""));
  });
}

bool FindNaked(const CandidateState& state, const Sink& sink, int size, int leastHouses) {
  for (const House house : boxesFirst) {
    if ((house.Cells() & state.Blanks()).Size() < size) continue;
    ItemOptions options;
    int place = 0;
    for (const Cell cell : house.Cells()) options[place++] = state.Digits(cell);
    const auto offer = [&](DigitSet places, DigitSet digits) {
      return OfferNaked(state, sink, CellsAt(house, places), digits, leastHouses);
    };
    if (ForEachLockedSet(options, size, offer)) return true;
  }
  return false;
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
    ItemOptions options;
    int place = 0;
    for (const Cell cell : house.Cells()) {
      ++place;
      for (const int digit : state.Digits(cell)) options[digit - 1].Add(place);
    }
    const auto offer = [&](DigitSet digits, DigitSet places) {
      const CellSet cells = CellsAt(house, places);
      return sink.Offer({state.Within(cells, ~digits)}, 0, [&](Step& step) {
        step.houses = {house};
        Draw(step, state.Within(cells, digits));
        LookAt(step, house);
        Say(step, fmt::format("In {0}, the digits {1} can only go in {2}. These {3} digits fill "
                              "those {3} cells, which leaves no room there for any other.",
                              house.Name(), Names(digits), Names(cells), NumberWord(size)));
      });
    };
    if (ForEachLockedSet(options, size, offer)) return true;
  }
  return false;
}

}  // namespace qd::sudoku
