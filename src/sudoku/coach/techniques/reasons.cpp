#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {

Reason TellPlaces(Step& step, House house, int digit, CellSet places) {
  return Tell(step,
              Tr("In {house}, the digit {digit} can only go in {cells}.",
                 Arg("house", house.InWords()), Arg("digit", digit), Arg("cells", OrNames(places))))
      .Show(places, digit);
}

Reason TellCandidates(Step& step, const CandidateSet& candidates) {
  const CellSet cells = candidates.Cells();
  return Tell(step, cells.IsSingle()
                        ? Tr("{cell} is {digits}.", Arg("cell", Names(cells)),
                             Arg("digits", OrNames(candidates.Digits())))
                        : Tr("{cells} have only the candidates {digits} between them.",
                             Arg("cells", Names(cells)), Arg("digits", Names(candidates.Digits()))))
      .Show(candidates);
}

void TellIfTaken(Step& step, Candidate taker, const CandidateSet& set) {
  const auto [cell, digit] = taker;
  CandidateSet left = set;
  left[digit] = {};
  const bool isOneCell = set.Cells().IsSingle();
  Reason reason = Tell(
      step,
      isOneCell
          ? Tr("If {cell} is {digit}, then {other}, which is {digits}, must be "
               "{last}.",
               Arg("cell", cell.Name()), Arg("digit", digit), Arg("other", Names(set.Cells())),
               Arg("digits", OrNames(set.Digits())), Arg("last", Names(left.Digits())))
          : Tr("If {cell} is {digit}, it takes that digit from {cells}.", Arg("cell", cell.Name()),
               Arg("digit", digit), Arg("cells", Names(set[digit]))));
  reason.Show({cell}, digit, Role::On).Show(set[digit], digit, Role::Off);
  for (const Cell loser : set[digit]) reason.Arrow({taker, {loser, digit}, false});
  if (isOneCell) {
    reason.Show(left, Role::On);
  } else {
    TellLocked(step, left);
  }
}

Reason TellLocked(Step& step, const CandidateSet& left) {
  return Tell(step, Tr("Then {cells} have just the digits {digits} left, and need them all.",
                       Arg("cells", Names(left.Cells())), Arg("digits", Names(left.Digits()))))
      .Show(left);
}

void TellSeenByAll(Step& step, CellSet cells, int digit) {
  const CellSet victims = Victims(step, digit) & CommonPeers(cells);
  const std::string names = Names(victims);
  Tell(step,
       cells.IsSingle()
           ? Tr("That rules out {digits} in {cells}.", Arg("digits", digit), Arg("cells", names))
           : TrPlural("{cells} shares a row, column or box with each of them, so it cannot be "
                      "{digit}.",
                      "{cells} share a row, column or box with each of them, so they cannot be "
                      "{digit}.",
                      victims.Size(), Arg("cells", names), Arg("digit", digit)))
      .Show(cells, digit, Role::On)
      .Show(victims, digit, Role::Off);
}

void TellOneOfThem(Step& step, CellSet cells, int digit) {
  if (!Victims(step, digit).Meets(CommonPeers(cells))) return;
  Tell(step, Tr("So {claim}.", Arg("claim", OneIs(cells, {digit})))).Show(cells, digit, Role::On);
  TellSeenByAll(step, cells, digit);
}

void AskForPlaces(Step& step, House house, DigitSet digits) {
  LookAt(step, house);
  step.nudge = Tr("Find the places for {digits} in {house}.", Arg("digits", Names(digits)),
                  Arg("house", house.InWords()));
}

void AskForCases(Step& step, Cell cell, DigitSet digits) {
  StartIn(step, House::Box(cell.Box()));
  step.nudge = Tr("Try each candidate of {cell}, and see where that puts {digits}.",
                  Arg("cell", cell.Name()), Arg("digits", Names(digits)));
}

void AskForTrial(Step& step, House house, int digit) {
  StartIn(step, house);
  step.nudge = Tr("Try each place for {digit} in {house}, and follow what it forces.",
                  Arg("digit", digit), Arg("house", house.InWords()));
}

void AskForTrial(Step& step, Candidate candidate) {
  AskForTrial(step, House::Box(candidate.cell.Box()), candidate.digit);
}

}  // namespace qd::sudoku
