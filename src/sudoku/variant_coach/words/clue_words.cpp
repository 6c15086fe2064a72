// The words that clues of every kind share.

#include <algorithm>

#include "common/lists.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_coach/finders/finders.h"
#include "sudoku/variant_coach/model/leftovers.h"
#include "sudoku/variant_coach/model/sum_clue.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

void SayLeftovers(Teller& to, const LeftoverClue& clue) {
  to.Say(TrPlural("{lines} holds the same digits as {regions}.",
                  "{lines} hold the same digits as {regions}.", std::ssize(clue.lines),
                  Arg("lines", to.names.Of(clue.lines)), Arg("regions", to.names.Of(clue.regions))),
         AreaOf(clue.lines) | AreaOf(clue.regions));
  to.Say(TrPlural("Without the cells that they share, {cells} holds the same digit as {others}.",
                  "Without the cells that they share, {cells} hold the same digits as {others}.",
                  clue.inLines.Size(), Arg("cells", to.names.AndCells(clue.inLines)),
                  Arg("others", to.names.AndCells(clue.mask - clue.inLines))),
         clue.mask);
}

void TellLeftovers(Teller& to, const LeftoverClue& clue, const Finding& finding) {
  for (const CellMask& side : {clue.inLines, clue.mask - clue.inLines}) {
    const CellMask other = clue.mask - side;
    const Digits lacking = to.board.DigitsOf(side) & ~to.board.DigitsOf(other);
    if (lacking == 0) continue;
    to.Say(Tr("There can be no {digits} in {cells}.", Arg("digits", OrDigits(lacking)),
              Arg("cells", to.names.OrCells(other))),
           other);
  }
  for (const auto [cell, digits] : finding.removals) {
    const CellMask other = clue.inLines.Has(cell) ? clue.mask - clue.inLines : clue.inLines;
    if ((digits & to.board.DigitsOf(other)) == 0) continue;
    to.Say(Tr("The other side has the digit {digit}, and {cell} is needed to match it.",
              Arg("digit", OrDigits(to.board[cell] & ~digits)), Arg("cell", to.names.Cell(cell))),
           other | CellMask::Of(cell));
  }
}

/// Draws a clue and says what it asks. The first clue of a step is where to look.
void Introduce(Teller& to, const Clue& clue) {
  to.RestOn(clue);
  to.Draw(clue.mask);
  std::span<const Group* const> houses;
  if (clue.kind == Clue::Kind::Leftovers) {
    houses = static_cast<const LeftoverClue&>(clue).lines;
    SayLeftovers(to, static_cast<const LeftoverClue&>(clue));
  } else if (const SumClue* sum = AsSum(clue)) {
    houses = sum->houses;
    SaySum(to, *sum);
  } else if (const std::string rule = to.names.RuleOf(clue.source); !to.HasSaid(rule)) {
    // These say which line or dot is meant in their own words.
    const bool named = to.step.technique->id == TechniqueId::Thermometer ||
                       clue.kind == Clue::Kind::Machine || clue.technique == TechniqueId::Quadruple;
    if (!named && to.step.parts.empty() && clue.Size() > 2) {
      to.Say(Tr("Take {thing}.", Arg("thing", to.names.Of(clue))), clue.mask);
    }
    to.Say(rule, clue.mask);
  }
  if (!to.step.area.empty()) return;
  if (houses.empty()) return to.LookAt(to.names.Of(clue), clue.mask);
  if (houses.size() == 1) return to.LookAt(to.names.Of(houses), AreaOf(houses));
  to.StartAmong(clue.mask);
}

/// The second stage of a step in which one clue narrows its own cells.
std::string NudgeFor(const Teller& to, const Clue& clue, const Finding& finding) {
  if (clue.kind == Clue::Kind::Leftovers) {
    const auto& leftovers = static_cast<const LeftoverClue&>(clue);
    return Tr("Compare {lines} with {regions}, leaving out the cells that they share.",
              Arg("lines", to.names.Of(leftovers.lines)),
              Arg("regions", to.names.Of(leftovers.regions)));
  }
  const SumClue* const sum = AsSum(clue);
  if (sum != nullptr && !sum->houses.empty()) {
    return Tr("Take the total of {houses}, and see what the sums there leave for {cells}.",
              Arg("houses", to.names.Of(sum->houses)),
              Arg("cells", to.names.AndCells(clue.mask & to.board.Blanks())));
  }
  const char* sentence = Msg("Test each candidate of {cell} against {thing}.");
  if (sum != nullptr && (clue.mask & to.board.Blanks()).Size() == 1) {
    sentence = Msg("Work out what {thing} leaves for {cell}.");
  } else if (sum != nullptr && sum->IsCage()) {
    sentence = Msg("List the sets of digits that can fill {thing}.");
  } else if (sum != nullptr && finding.technique == clue.technique) {
    sentence = Msg("Work out the least and the most that {cell} can be in {thing}.");
  }
  const CellMask changed = CellsOf(finding.removals);
  return Tr(sentence, Arg("thing", to.names.Of(clue)),
            Arg("cell", to.names.Cell(changed.Empty() ? finding.placement.cell : changed.First())));
}

/// A clue that is read along a row or column.
void TellMachine(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  if (clue.technique == TechniqueId::Sandwich) return TellSandwich(to, finding);
  std::vector<Claim> removals = finding.removals;
  if (to.model.rules.constraints[clue.source].rule->name == "skyscraper") {
    removals = SayViews(to, clue, removals);
  }
  if (InBatches(removals).empty()) return;
  if (finding.technique == clue.technique || !SayWays(to, clue)) SayNoWay(to, clue, removals);
}

}  // namespace

void TellNarrowed(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  Introduce(to, clue);
  to.step.nudge = NudgeFor(to, clue, finding);
  Finding whole = finding;
  if (const auto [cell, digit] = finding.placement; digit != 0) {
    whole.Remove(to.board, cell, ~Only(digit));
  }
  switch (clue.kind) {
    case Clue::Kind::Sum:
      return TellSum(to, *AsSum(clue), whole);
    case Clue::Kind::Links:
      return TellLinks(to, whole);
    case Clue::Kind::Machine:
      return TellMachine(to, whole);
    case Clue::Kind::Leftovers:
      return TellLeftovers(to, static_cast<const LeftoverClue&>(clue), whole);
  }
}

void TellHeld(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  const SumClue* const sum = AsSum(clue);
  Introduce(to, clue);
  to.step.nudge = Tr("See whether {thing} can do without {digit}.", Arg("thing", to.names.Of(clue)),
                     Arg("digit", OrDigits(finding.digits)));
  const char* sentence = Msg("{thing} must hold the digit {digit}, which can only go in {cells}.");
  if (clue.kind == Clue::Kind::Leftovers) {
    sentence = Msg("One side has the digit {digit}, so the other has it too, in {cells}.");
  } else if ((sum != nullptr && sum->IsCage() && SayCombinations(to, *sum)) || SaySets(to, clue) ||
             (clue.technique != TechniqueId::Quadruple && SayWays(to, clue))) {
    sentence = Msg("So there is always the digit {digit}, which can only go in {cells}.");
  } else if (sum != nullptr) {
    sentence =
        Msg("The candidates cannot make that sum without the digit {digit}, which can only "
            "go in {cells}.");
  }
  to.Draw(finding.cells, finding.digits, finding.removals.empty() ? Role::On : Role::Pattern);
  const std::string digit = OrDigits(finding.digits);
  to.Say(Tr(sentence, Arg("thing", to.names.Of(clue)), Arg("digit", digit),
            Arg("cells", to.names.OrCells(finding.cells))),
         finding.cells);
  if (finding.removals.empty()) return;
  to.Say(Tr("Whichever it is, a cell that sees them all cannot be {digit}.", Arg("digit", digit)),
         finding.cells | CellsOf(finding.removals));
  to.SayHowTheySee(CellsOf(finding.removals) - clue.mask, finding.cells);
}

void TellConfined(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  const std::string digit = OrDigits(finding.digits);
  Introduce(to, clue);
  to.step.nudge = Tr("Find the places for {digit} in {house}, and see what they ask of {thing}.",
                     Arg("digit", digit), Arg("house", to.names.Of(*finding.group)),
                     Arg("thing", to.names.Of(clue)));
  SayPlaces(to, *finding.group, Lowest(finding.digits), finding.cells);
  to.Say(Tr("So {thing} must have its {digit} in one of those.", Arg("thing", to.names.Of(clue)),
            Arg("digit", digit)),
         clue.mask);
  const auto keeps = [&](const Way& way) {
    const auto holds = [&](int cell) { return way[clue.PlaceOf(cell)] == finding.digits; };
    return std::ranges::any_of(finding.cells.List(), holds);
  };
  if (SayWaysLeft(to, clue, keeps)) return;
  SayWaysWith(
      to, clue, finding.removals,
      Tr("No way of filling it then has its {digit} in one of those places.", Arg("digit", digit)));
}

void TellBlocked(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  const int cell = finding.cells.First();
  const CellMask seen = to.model.peers[cell] & clue.mask & to.board.Blanks();
  Introduce(to, clue);
  to.step.nudge = Tr("Find the ways to meet {thing} that would leave nothing for {cell}.",
                     Arg("thing", to.names.Of(clue)), Arg("cell", to.names.Cell(cell)));
  to.Draw(finding.cells, to.model.all);
  to.Say(Tr("{cell} is {digits}, and sees {cells}.", Arg("cell", to.names.Cell(cell)),
            Arg("digits", OrDigits(to.board[cell])), Arg("cells", to.names.AndCells(seen))),
         finding.cells | seen);
  SayWaysWith(to, clue, finding.removals,
              Tr("Those cells then always hold {digits}, and leave nothing for {cell}.",
                 Arg("digits", AndDigits(to.board[cell])), Arg("cell", to.names.Cell(cell))));
}

void TellStarved(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  Introduce(to, clue);
  to.step.nudge = Tr("List the ways to meet {thing}, and see what they all rule out nearby.",
                     Arg("thing", to.names.Of(clue)));
  SayAllWays(to, clue);
  for (const Batch& batch : InBatches(finding.removals)) {
    to.Say(Tr("Each of those ways rules out {digits} in {cells}.",
              Arg("digits", AndDigits(batch.digits)), Arg("cells", to.names.AndCells(batch.cells))),
           batch.cells | clue.mask);
  }
}

void TellTogether(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  const Clue& second = *finding.second;
  Introduce(to, second);
  to.step.nudge = Tr("List the ways to meet {thing}, and try them against {other}.",
                     Arg("thing", to.names.Of(second)), Arg("other", to.names.Of(clue)));
  SayWays(to, second);
  to.Say(Tr("Now take {thing}.", Arg("thing", to.names.Of(clue))), clue.mask);
  Introduce(to, clue);
  SayWaysWith(
      to, clue, finding.removals,
      Tr("However it is then filled, {thing} cannot be met.", Arg("thing", to.names.Of(second))));
}

}  // namespace qd::sudoku::variants::coach
