// The words of the patterns that classic Sudoku has too.

#include <algorithm>

#include "common/lists.h"
#include "sudoku/variant_coach/finders/finders.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

CellMask Both(int one, int other) { return CellMask::Of(one) | CellMask::Of(other); }

/// The sentence that ends many patterns, and how the cells that lose the digit see these.
void SayOneOfThem(Teller& to, const CellMask& cells, const Finding& finding) {
  to.Say(
      Tr(cells.Size() == 2 ? Msg("So {cells} is {digit}, and no cell that sees both can be.")
                           : Msg("So {cells} is {digit}, and no cell that sees them all can be."),
         Arg("cells", to.names.OrCells(cells)), Arg("digit", OrDigits(finding.digits))),
      cells);
  to.SayHowTheySee(CellsOf(finding.removals), cells);
}

void SayCellIs(Teller& to, int cell) {
  to.Draw(CellMask::Of(cell), to.model.all);
  to.Say(Tr("{cell} is {digits}.", Arg("cell", to.names.Cell(cell)),
            Arg("digits", OrDigits(to.board[cell]))),
         CellMask::Of(cell));
}

void AskToCompare(Teller& to, int digit, const Group& start, const std::string& houses) {
  to.StartAmong(start.mask);
  to.step.nudge = Tr("Compare the places for {digit} in {houses}.",
                     Arg("digit", DigitSymbol(digit)), Arg("houses", houses));
}

void AskForCases(Teller& to, int cell, Digits digits) {
  to.StartAmong(CellMask::Of(cell));
  to.step.nudge = Tr("Try each candidate of {cell}, and see where that puts {digits}.",
                     Arg("cell", to.names.Cell(cell)), Arg("digits", AndDigits(digits)));
}

CellMask MaskOf(CellSet cells) {
  CellMask mask;
  for (const Cell cell : cells) mask.Add(cell.Index());
  return mask;
}

}  // namespace

void AskForPlaces(Teller& to, const Group& house, Digits digits) {
  to.LookAt(to.names.Of(house), house.mask);
  to.step.nudge = Tr("Find the places for {digits} in {house}.", Arg("digits", AndDigits(digits)),
                     Arg("house", to.names.Of(house)));
}

void SayPlaces(Teller& to, const Group& house, int digit, const CellMask& places) {
  to.RestOn(house.source);
  to.Draw(places, Only(digit));
  to.Say(
      Tr("In {house}, the digit {digit} can only go in {cells}.", Arg("house", to.names.Of(house)),
         Arg("digit", DigitSymbol(digit)), Arg("cells", to.names.OrCells(places))),
      places);
}

void TellLocked(Teller& to, const Finding& finding) {
  const int digit = Lowest(finding.digits);
  AskForPlaces(to, *finding.group, finding.digits);
  SayPlaces(to, *finding.group, digit, finding.cells);
  if (finding.cover != nullptr) {
    to.RestOn(finding.cover->source);
    return to.Say(Tr("Whichever it is, {house} gets its {digit} there, and can have no other.",
                     Arg("house", to.names.Of(*finding.cover)), Arg("digit", DigitSymbol(digit))),
                  finding.cover->mask);
  }
  CellMask seeing;
  std::vector<int> stated;
  for (const auto [cell, digits] : finding.removals) {
    if (digits == finding.digits && to.model.peers[cell].Contains(finding.cells)) {
      seeing.Add(cell);
      continue;
    }
    for (const Partner& partner : to.model.partners[cell]) {
      if (!finding.cells.Has(partner.cell) || std::ranges::count(stated, partner.source)) continue;
      stated.push_back(partner.source);
      to.RestOn(partner.source);
      to.Say(to.names.RuleOf(partner.source), Both(cell, partner.cell));
    }
    to.Say(Tr("With {digits} in {cell}, none of those places could be {digit}.",
              Arg("digits", OrDigits(digits)), Arg("cell", to.names.Cell(cell)),
              Arg("digit", DigitSymbol(digit))),
           finding.cells | CellMask::Of(cell));
  }
  if (seeing.Empty()) return;
  to.Say(Tr("Whichever it is, a cell that sees them all cannot be {digit}.",
            Arg("digit", DigitSymbol(digit))),
         finding.cells | seeing);
  to.SayHowTheySee(seeing, finding.cells);
}

void TellNakedSet(Teller& to, const Finding& finding) {
  to.RestOn(finding.group->source);
  to.LookAt(to.names.Of(*finding.group), finding.group->mask);
  to.step.nudge =
      Tr("In {house}, find the cells that have no candidates but {digits}.",
         Arg("house", to.names.Of(*finding.group)), Arg("digits", AndDigits(finding.digits)));
  to.Draw(finding.cells, finding.digits);
  to.Say(
      Tr("In {house}, {cells} have only the digits {digits} between them.",
         Arg("house", to.names.Of(*finding.group)), Arg("cells", to.names.AndCells(finding.cells)),
         Arg("digits", AndDigits(finding.digits))),
      finding.cells);
  to.Say(Tr("They use those digits up, so no cell that sees them all can have one."),
         finding.cells);
  to.SayHowTheySee(CellsOf(finding.removals) - finding.group->mask, finding.cells);
}

void TellHiddenSet(Teller& to, const Finding& finding) {
  to.RestOn(finding.group->source);
  AskForPlaces(to, *finding.group, finding.digits);
  to.Draw(finding.cells, finding.digits);
  to.Say(Tr("In {house}, the digits {digits} can only go in {cells}.",
            Arg("house", to.names.Of(*finding.group)), Arg("digits", AndDigits(finding.digits)),
            Arg("cells", to.names.AndCells(finding.cells))),
         finding.cells);
  to.Say(Tr("They fill those cells, which leaves no room for another digit."), finding.cells);
}

void TellFish(Teller& to, const Finding& finding) {
  std::vector<const Group*> bases;
  std::vector<const Group*> covers;
  CellMask covered;
  for (const Group& house : to.model.Houses()) {
    if ((house.source != fromRow && house.source != fromColumn) ||
        !house.mask.Meets(finding.cells)) {
      continue;
    }
    (house.source == finding.source ? bases : covers).push_back(&house);
    if (house.source != finding.source) covered |= house.mask;
  }
  const std::string digit = OrDigits(finding.digits);
  AskToCompare(to, Lowest(finding.digits), *bases.front(), to.names.Of(bases));
  to.Draw(finding.cells, finding.digits);
  to.Say(
      Tr("In {bases}, the digit {digit} can only go in {covers}.", Arg("bases", to.names.Of(bases)),
         Arg("digit", digit), Arg("covers", to.names.Of(covers))),
      finding.cells);
  to.Say(Tr("So each of {covers} gets its {digit} there, and can have no other.",
            Arg("covers", to.names.Of(covers)), Arg("digit", digit)),
         covered);
}

void TellTurbot(Teller& to, const Finding& finding) {
  const auto [start, near, next, end] = finding.ends;
  const int digit = Lowest(finding.digits);
  AskToCompare(to, digit, *finding.group,
               AndList({to.names.Of(*finding.group), to.names.Of(*finding.cover)}));
  to.Link({start, digit}, {near, digit}, true);
  SayPlaces(to, *finding.group, digit, Both(start, near));
  to.Link({next, digit}, {end, digit}, true);
  SayPlaces(to, *finding.cover, digit, Both(next, end));
  to.SayHowTheySee(CellMask::Of(near), CellMask::Of(next));
  to.Link({near, digit}, {next, digit}, false);
  to.Say(Tr("{cells} see each other, so they cannot both be {digit}.",
            Arg("cells", to.names.AndCells(Both(near, next))), Arg("digit", DigitSymbol(digit))),
         Both(near, next));
  SayOneOfThem(to, Both(start, end), finding);
}

void TellXyWing(Teller& to, const Finding& finding) {
  const int pivot = finding.ends[0];
  const CellMask pincers = Both(finding.ends[1], finding.ends[2]);
  AskForCases(to, pivot, finding.digits);
  SayCellIs(to, pivot);
  to.SayHowTheySee(CellMask::Of(pivot), pincers);
  for (const int pincer : pincers) {
    const int shared = Lowest(to.board[pincer] & to.board[pivot]);
    to.Draw(CellMask::Of(pincer), to.model.all);
    to.Link({pivot, shared}, {pincer, shared}, false);
    to.Say(Tr("If it is {shared}, then {cell} is left with {digit}.",
              Arg("shared", DigitSymbol(shared)), Arg("cell", to.names.Cell(pincer)),
              Arg("digit", OrDigits(finding.digits))),
           Both(pivot, pincer));
  }
  SayOneOfThem(to, pincers, finding);
}

void TellSetWing(Teller& to, const Finding& finding) {
  const int cell = finding.ends[0];
  const int taken = Lowest(to.board[cell] & ~finding.digits);
  to.RestOn(finding.group->source);
  AskForCases(to, cell, finding.digits);
  to.Draw(finding.cells, to.model.all);
  to.Say(
      Tr("In {house}, {cells} have the digits {digits} between them, and can spare only one.",
         Arg("house", to.names.Of(*finding.group)), Arg("cells", to.names.AndCells(finding.cells)),
         Arg("digits", AndDigits(to.board.DigitsOf(finding.cells)))),
      finding.cells);
  SayCellIs(to, cell);
  to.SayHowTheySee(CellMask::Of(cell), finding.cells & to.board.Places(taken));
  to.Say(Tr("If it is {taken}, they lose that digit, and one of them must be {digit}.",
            Arg("taken", DigitSymbol(taken)), Arg("digit", OrDigits(finding.digits))),
         finding.cells | CellMask::Of(cell));
  SayOneOfThem(to, (finding.cells & to.board.Places(Lowest(finding.digits))) | CellMask::Of(cell),
               finding);
}

void TellWWing(Teller& to, const Finding& finding) {
  const CellMask ends = Both(finding.ends[0], finding.ends[1]);
  const int other = Lowest(to.board[finding.ends[0]] & ~finding.digits);
  to.StartAmong(CellMask::Of(finding.ends[0]));
  to.step.nudge = Tr("Start from {cells}, and see how the {digit}s of {house} bear on them.",
                     Arg("cells", to.names.AndCells(ends)), Arg("digit", DigitSymbol(other)),
                     Arg("house", to.names.Of(*finding.group)));
  for (const int end : ends) SayCellIs(to, end);
  SayPlaces(to, *finding.group, other, finding.cells);
  to.SayHowTheySee(finding.cells, ends);
  to.Say(Tr("Each of those places sees {cells}, so these two cannot both be {digit}.",
            Arg("cells", to.names.OrCells(ends)), Arg("digit", DigitSymbol(other))),
         ends | finding.cells);
  SayOneOfThem(to, ends, finding);
}

void TellBorrowed(Teller& to, const Finding& finding) {
  const sudoku::Step classic = BorrowedStep(finding.technique, to.board);
  const auto convert = [](Candidate one) { return CellDigit{one.cell.Index(), one.digit}; };
  to.Draw(MaskOf(classic.cells));
  to.step.where = classic.where;
  to.step.area = MaskOf(classic.area).List();
  to.step.nudge = classic.nudge;
  for (const sudoku::Mark& mark : classic.marks) to.Mark(convert(mark.candidate), mark.role);
  // Its result is said anew, like that of any other step.
  for (const StepPart& part : std::span(classic.parts).subspan(1)) {
    for (const Link& link : part.links) to.Link(convert(link.from), convert(link.to), link.strong);
    to.Say(part.text, MaskOf(part.cells));
    std::vector<Step::Mark>& marks = to.step.parts.back().marks;
    marks.clear();
    for (const sudoku::Mark& mark : part.marks)
      marks.push_back({convert(mark.candidate), mark.role});
  }
}

}  // namespace qd::sudoku::variants::coach
