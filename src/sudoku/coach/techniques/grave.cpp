#include "sudoku/coach/techniques/grave.h"

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

/// Whether, without `spare`, each digit has two places or none in every house.
bool IsGraveWithout(const CandidateState& state, Candidate spare) {
  for (int digit = 1; digit <= 9; ++digit) {
    for (const House house : House::All()) {
      CellSet places = state.Cells(digit, house);
      if (digit == spare.digit) places.Remove(spare.cell);
      if (!places.Empty() && !IsPair(places)) return false;
    }
  }
  return true;
}

}  // namespace

bool FindBugPlusOne(const CandidateState& state, const Sink& sink) {
  const CellSet odd = state.Blanks() - state.CellsWithCount(2);
  if (!odd.IsSingle() || state.Digits(odd).Size() != 3) return false;
  for (const int digit : state.Digits(odd)) {
    const Candidate spare{odd.First(), digit};
    if (!IsGraveWithout(state, spare)) continue;
    return sink.Offer({.placements = CandidateSet(spare)}, 0, [&](Step& step) {
      Draw(step, CandidateSet(spare), Role::On);
      Draw(step, state.Within(odd));
      StartIn(step, House::Box(spare.cell.Box()));
      step.nudge = Tr("Count the candidates of {cell}, and those of every other empty cell.",
                      Arg("cell", spare.cell.Name()));
      Tell(step, Tr("Every empty cell has two candidates, except {cell}.",
                    Arg("cell", spare.cell.Name())))
          .Show(state.Within(odd));
      Tell(step, Tr("Without the {digit} there, each missing digit would also have exactly two "
                    "places in every row, column and box.",
                    Arg("digit", digit)))
          .Show(odd, digit, Role::Off)
          .Light(state.Blanks());
      Tell(step, Tr("Such a board never has just one solution, and this puzzle does."))
          .Light(state.Blanks());
      Tell(step, Tr("So {claim}.", Arg("claim", OneIs(odd, {digit})))).Show(odd, digit, Role::On);
    });
  }
  return false;
}

}  // namespace qd::sudoku
