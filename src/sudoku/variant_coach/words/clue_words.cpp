// The words that clues of every kind share.

#include <algorithm>

#include "common/lists.h"
#include "sudoku/variant_coach/finders/finders.h"
#include "sudoku/variant_coach/model/leftovers.h"
#include "sudoku/variant_coach/model/sum_clue.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

constexpr int mostWaysSaid = 8;
constexpr int mostWaysInSentence = 16;
constexpr int mostWaysSifted = 200;
constexpr int mostCellsInOrder = 9;

const SumClue* AsSum(const Clue& clue) {
  return clue.kind == Clue::Kind::Sum ? &static_cast<const SumClue&>(clue) : nullptr;
}

/// A clue's blank cells: along its line, or else in reading order, with a bulb last.
Cells BlanksInOrder(const Teller& to, const Clue& clue) {
  Cells cells = clue.cells;
  if (const SumClue* sum = AsSum(clue)) {
    cells = (sum->mask - sum->subtracted).List();
    for (const int cell : sum->subtracted) cells.push_back(cell);
  }
  std::erase_if(cells, [&](int cell) { return !to.board.IsBlank(cell); });
  return cells;
}

std::vector<Way> WaysOf(const Teller& to, const Clue& clue, int most) {
  if ((clue.mask & to.board.Blanks()).Size() > mostCellsInOrder) return {};
  return ListWays(clue, ClueCopy(clue, to.board).Span(), most);
}

std::vector<std::string> SpellWays(const Teller& to, const Clue& clue,
                                   const std::vector<Way>& ways) {
  std::vector<std::string> spelt;
  for (const Way& way : ways) {
    Way digits;
    for (const int cell : BlanksInOrder(to, clue)) digits.push_back(way[clue.PlaceOf(cell)]);
    spelt.push_back(Spelt(digits, '-'));
  }
  std::ranges::sort(spelt);
  return spelt;
}

void ListAllWays(Teller& to, const Clue& clue, const std::vector<Way>& ways) {
  const Cells blanks = BlanksInOrder(to, clue);
  std::vector<std::string> spelt = SpellWays(to, clue, ways);
  const std::string cells = to.names.InOrder(blanks);
  if (blanks.size() == 1) {
    return to.Say(
        Tr("That leaves {digits} for {cell}.", Arg("digits", OrList(spelt)), Arg("cell", cells)),
        CellMask(blanks));
  }
  const std::string whole = Tr("With their candidates, {cells} in that order can only be {ways}.",
                               Arg("cells", cells), Arg("ways", OrList(spelt)));
  if (IsShort(whole)) return to.Say(whole, CellMask(blanks));
  to.Say(Tr("Take {cells} in that order.", Arg("cells", cells)), CellMask(blanks));
  for (bool first = true; !spelt.empty(); first = false) {
    const auto last = spelt.begin() + std::min<int>(std::ssize(spelt), mostWaysInSentence);
    to.Say(Tr(first ? Msg("They can be {ways}.") : Msg("They can also be {ways}."),
              Arg("ways", OrList({spelt.begin(), last}))),
           CellMask(blanks));
    spelt.erase(spelt.begin(), last);
  }
}

/// Says what is left of a clue's ways, or of a cage's combinations, by a test of the whole way.
void SayWaysLeft(Teller& to, const Finding& finding, Callback<bool(const Way&)> keeps) {
  const Clue& clue = *finding.clue;
  std::vector<Way> ways = WaysOf(to, clue, mostWaysSifted);
  std::erase_if(ways, [&](const Way& way) { return !keeps(way); });
  if (ways.empty() || std::ssize(ways) > mostWaysSaid) {
    for (const Batch& batch : InBatches(finding.removals)) {
      to.Say(Tr("With {digits} in {cells}, every way of filling the other cells goes against that.",
                Arg("digits", OrDigits(batch.digits)), Arg("cells", to.names.OrCells(batch.cells))),
             batch.cells);
    }
    return;
  }
  to.Say(Tr("Then {cells} in that order can only be {ways}.",
            Arg("cells", to.names.InOrder(BlanksInOrder(to, clue))),
            Arg("ways", OrList(SpellWays(to, clue, ways)))),
         clue.mask & to.board.Blanks());
}

CellMask AreaOf(std::span<const Group* const> houses) {
  CellMask area;
  for (const Group* house : houses) area |= house->mask;
  return area;
}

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
  } else {
    to.Say(to.names.RuleOf(clue.source), clue.mask);
  }
  if (!to.step.area.empty()) return;
  if (houses.empty()) return to.LookAt(to.names.Of(clue), clue.mask);
  if (houses.size() == 1) return to.LookAt(to.names.Of(houses), AreaOf(houses));
  to.Where(Tr("Look at the edge of {houses}.", Arg("houses", to.names.Of(houses))), clue.mask);
}

}  // namespace

bool SayWays(Teller& to, const Clue& clue) {
  const std::vector<Way> ways = WaysOf(to, clue, mostWaysSaid);
  if (!ways.empty()) ListAllWays(to, clue, ways);
  return !ways.empty();
}

void SayNoWay(Teller& to, const Clue& clue, const std::vector<Claim>& removals) {
  const char* sentence = Msg("With {digits} in {cells}, the other cells cannot meet that rule.");
  int value = 0;
  if (clue.kind == Clue::Kind::Sum) {
    sentence = Msg("With {digits} in {cells}, the other cells' candidates cannot make the sum.");
  } else if (clue.kind == Clue::Kind::Machine) {
    sentence = Msg("With {digits} in {cells}, the other cells' candidates cannot make it {value}.");
    value = to.model.rules.constraints[clue.source].value.value_or(0);
  }
  for (const Batch& batch : InBatches(removals)) {
    to.Say(Tr(sentence, Arg("digits", OrDigits(batch.digits)), Arg("value", value),
              Arg("cells", to.names.OrCells(batch.cells))),
           batch.cells);
  }
}

void TellNarrowed(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  Introduce(to, clue);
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
  Introduce(to, clue);
  SayPlaces(to, *finding.group, Lowest(finding.digits), finding.cells);
  to.Say(Tr("So {thing} must have its {digit} in one of those.", Arg("thing", to.names.Of(clue)),
            Arg("digit", OrDigits(finding.digits))),
         clue.mask);
  SayWaysLeft(to, finding, [&](const Way& way) {
    const auto holds = [&](int cell) { return way[clue.PlaceOf(cell)] == finding.digits; };
    return std::ranges::any_of(finding.cells.List(), holds);
  });
}

void TellBlocked(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  const int cell = finding.cells.First();
  const CellMask seen = to.model.peers[cell] & clue.mask & to.board.Blanks();
  Introduce(to, clue);
  to.Draw(finding.cells, to.model.all);
  to.Say(Tr("{cell} is {digits}, and sees {cells}.", Arg("cell", to.names.Cell(cell)),
            Arg("digits", OrDigits(to.board[cell])), Arg("cells", to.names.AndCells(seen))),
         finding.cells | seen);
  to.Say(
      Tr("So those cells cannot hold {digits} together.", Arg("digits", AndDigits(to.board[cell]))),
      seen);
  SayWaysLeft(to, finding, [&](const Way& way) {
    Digits left = to.board[cell];
    for (const int other : seen) left &= ~way[clue.PlaceOf(other)];
    return left != 0;
  });
}

void TellStarved(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  Introduce(to, clue);
  ListAllWays(to, clue, ListWays(clue, ClueCopy(clue, to.board).Span(), mostWaysSifted));
  for (const Batch& batch : InBatches(finding.removals)) {
    to.Say(Tr("Each of those ways rules out {digits} in {cells}.",
              Arg("digits", AndDigits(batch.digits)), Arg("cells", to.names.AndCells(batch.cells))),
           batch.cells | clue.mask);
  }
}

void TellTogether(Teller& to, const Finding& finding) {
  const Clue& clue = *finding.clue;
  const Clue& second = *finding.second;
  Introduce(to, clue);
  ListAllWays(to, clue, ListWays(clue, ClueCopy(clue, to.board).Span(), mostWaysSifted));
  to.Say(Tr("They bear on {thing}.", Arg("thing", to.names.Of(second))), second.mask);
  Introduce(to, second);
  SayWays(to, second);
  for (const Batch& batch : InBatches(finding.removals)) {
    to.Say(Tr("With {digits} in {cells}, no way of filling the first leaves one for the second.",
              Arg("digits", OrDigits(batch.digits)), Arg("cells", to.names.OrCells(batch.cells))),
           batch.cells | second.mask);
  }
}

}  // namespace qd::sudoku::variants::coach
