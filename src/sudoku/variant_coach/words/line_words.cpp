// The words of dots, lines and circles.

#include <algorithm>

#include "common/lists.h"
#include "sudoku/variant_coach/model/link_clue.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

/// Says what one cell's digits leave of another's, by the shorter list.
void SayFollows(Teller& to, int from, Digits has, int cell, Digits before, Digits after) {
  const bool few = CountBits(after) <= CountBits(before & ~after);
  to.Say(
      Tr(few ? Msg("{from} is {has}, so {cell} can only be {digits}.")
             : Msg("{from} is {has}, so {cell} cannot be {digits}."),
         Arg("from", to.names.Cell(from)), Arg("has", OrDigits(has)),
         Arg("cell", to.names.Cell(cell)), Arg("digits", OrDigits(few ? after : before & ~after))),
      CellMask::Of(from) | CellMask::Of(cell));
}

/// Narrows the ties one by one, as a glance does, and says what each removes.
void SayTies(Teller& to, const LinkClue& clue, ClueDigits digits) {
  // First the digits that no partner at all would suit.
  std::vector<Claim> lonely;
  Way fit(clue.Size(), to.model.all);
  for (const LinkClue::Tie& tie : clue.ties) {
    Way open(clue.Size(), to.model.all);
    tie.Narrow(open);
    for (const int at : {tie.first, tie.second}) fit[at] &= open[at];
  }
  for (int at = 0; at < clue.Size(); ++at) {
    lonely.push_back({clue.cells[at], static_cast<Digits>(digits[at] & ~fit[at])});
    digits[at] &= fit[at];
  }
  for (const Batch& batch : InBatches(lonely)) {
    to.Say(Tr("No digit at all goes with {digits} in {cells}.",
              Arg("digits", OrDigits(batch.digits)), Arg("cells", to.names.OrCells(batch.cells))),
           batch.cells);
  }
  for (bool changed = true; changed;) {
    changed = false;
    for (const LinkClue::Tie& tie : clue.ties) {
      const Way before(digits.begin(), digits.end());
      changed |= tie.Narrow(digits);
      for (const auto& [from, at] : {std::pair(tie.first, tie.second), {tie.second, tie.first}}) {
        if (digits[at] == before[at]) continue;
        Way open(clue.Size(), to.model.all);
        open[at] = before[at] & ~digits[at];
        tie.Narrow(open);
        if (CountBits(open[from]) >= CountBits(before[from])) {
          SayFollows(to, clue.cells[from], before[from], clue.cells[at], before[at], digits[at]);
          continue;
        }
        to.Say(
            Tr("With {digits} in {cell}, {other} would have to be {needed}, which it cannot be.",
               Arg("digits", OrDigits(open[at])), Arg("cell", to.names.Cell(clue.cells[at])),
               Arg("other", to.names.Cell(clue.cells[from])), Arg("needed", OrDigits(open[from]))),
            CellMask::Of(clue.cells[from]) | CellMask::Of(clue.cells[at]));
      }
    }
  }
}

void TellThermometer(Teller& to, const LinkClue& clue, const Finding& finding) {
  ClueCopy digits(clue, to.board);
  clue.Narrow(digits.Span(), Depth::Rough);
  Way lowest;
  Way highest;
  for (const Digits left : digits.Span()) {
    lowest.push_back(Only(Lowest(left)));
    highest.push_back(Only(Highest(left)));
  }
  bool raised = false;
  bool lowered = false;
  for (const auto [cell, removed] : finding.removals) {
    raised |= Only(Lowest(removed)) < lowest[clue.PlaceOf(cell)];
    lowered |= Only(Highest(removed)) > highest[clue.PlaceOf(cell)];
  }
  const auto say = [&](const char* sentence, const Way& way) {
    to.Say(Tr(sentence, Arg("first", to.names.Cell(clue.cells.front())),
              Arg("last", to.names.Cell(clue.cells.back())), Arg("digits", Spelt(way, '-'))),
           clue.mask);
  };
  to.step.nudge =
      Tr("Count up from {first} with the lowest candidates, and down from {last} with "
         "the highest.",
         Arg("first", to.names.Cell(clue.cells.front())),
         Arg("last", to.names.Cell(clue.cells.back())));
  if (raised)
    say(Msg("From {first} to {last}, the lowest candidates that fit are {digits}."), lowest);
  if (lowered)
    say(Msg("From {first} to {last}, the highest candidates that fit are {digits}."), highest);
}

void TellIndexer(Teller& to, const LinkClue& clue, const Finding& finding) {
  const int mark = clue.cells.front();
  const Digits own = clue.choices.front().back().digits;
  CellMask lacking;
  CellMask unreachable;
  for (std::size_t at = 0; at < clue.choices.size(); at += 2) {
    const Digits pointer = to.model.all & ~clue.choices[at].front().digits;
    const int target = clue.cells[clue.choices[at].back().cell];
    const bool points = (to.board[mark] & pointer) != 0;
    if (points != ((to.board[target] & own) != 0)) (points ? lacking : unreachable).Add(target);
  }
  const auto say = [&](const char* sentence, const CellMask& cells) {
    if (cells.Empty()) return;
    to.Say(Tr(sentence, Arg("cell", to.names.Cell(mark)), Arg("digit", OrDigits(own)),
              Arg("cells", to.names.OrCells(cells))),
           cells | CellMask::Of(mark));
  };
  say(Msg("Here {cell} points to the place of the digit {digit}."), clue.mask);
  say(Msg("It cannot point to {cells}, where {digit} is no candidate."), lacking);
  say(Msg("It has no candidate that points to {cells}."), unreachable);
  CellMask decided;
  for (const auto [cell, digits] : finding.removals) {
    if (cell != mark && (to.board[cell] & ~digits) == own) decided.Add(cell);
  }
  say(Msg("So it points to {cells}."), decided);
}

void TellQuadruple(Teller& to, const LinkClue& clue, const Finding& finding) {
  const std::vector<int>& listed = to.model.rules.constraints[clue.source].digits;
  std::vector<std::string> needed;
  Digits missing = 0;
  CellMask filled = clue.mask - to.board.Blanks();
  for (const int digit : listed) {
    const Cells cells = filled.List();
    const auto holder =
        std::ranges::find(cells, Only(digit), [&](int cell) { return to.board[cell]; });
    if (holder != cells.end()) {
      filled.Remove(*holder);
      continue;
    }
    needed.emplace_back(1, DigitSymbol(digit));
    missing |= Only(digit);
  }
  CellMask room;
  for (const int digit : EachDigit(missing)) room |= clue.mask & to.board.Places(digit);
  to.Say(Tr("{thing} still needs {digits}.", Arg("thing", to.names.Of(clue)),
            Arg("digits", AndList(needed))),
         clue.mask);
  std::vector<Claim> unexplained = finding.removals;
  const auto foreign = [&](Claim removal) { return (removal.digits & ~missing) != 0; };
  if (room.Size() == std::ssize(needed) && std::ranges::any_of(unexplained, foreign)) {
    to.Say(TrPlural("Only {cells} can take it.",
                    "That takes all of {cells}, and leaves no room there for another digit.",
                    room.Size(), Arg("cells", to.names.AndCells(room))),
           room);
    for (Claim& removal : unexplained) removal.digits &= missing;
  }
  if (InBatches(unexplained).empty() || !SayWays(to, clue)) SayNoWay(to, clue, unexplained);
}

}  // namespace

void TellPartner(Teller& to, const Finding& finding) {
  const int cell = finding.cells.First();
  const CellMask area = finding.cells | CellsOf(finding.removals);
  to.RestOn(finding.source);
  to.Draw(area);
  const CellMask clue(to.model.rules.constraints[finding.source].cells);
  if (clue.Contains(area)) {
    to.LookAt(to.names.OfSource(finding.source), clue);
  } else {
    to.StartAmong(finding.cells);
  }
  to.step.nudge = Tr("Look at what the {digit} in {cell} says of the cells tied to it.",
                     Arg("digit", OrDigits(to.board[cell])), Arg("cell", to.names.Cell(cell)));
  to.Say(to.names.RuleOf(finding.source), area);
  for (const auto [other, digits] : finding.removals) {
    const auto ties = [&](const Partner& one) {
      return one.source == finding.source && one.cell == other;
    };
    const Digits allowed =
        std::ranges::find_if(to.model.partners[cell], ties)->table[Lowest(to.board[cell]) - 1];
    SayFollows(to, cell, to.board[cell], other, to.model.all, allowed);
    if (IsDecided(to.board[other] & allowed) && !IsDecided(allowed)) {
      to.Say(Tr("Of its candidates, that leaves only {digit}.",
                Arg("digit", OrDigits(to.board[other] & allowed))),
             CellMask::Of(other));
    }
  }
}

bool SaySets(Teller& to, const Clue& clue) {
  constexpr std::size_t mostSetsSaid = 16;
  if (clue.kind != Clue::Kind::Links) return false;
  ClueCopy digits(clue, to.board);
  std::vector<std::string> sets;
  for (const Digits set : static_cast<const LinkClue&>(clue).sets) {
    Way used(clue.Size());
    if (Arrange(digits.Span(), set, used.data())) sets.push_back(Spelt(set, '-'));
  }
  if (sets.empty() || sets.size() > mostSetsSaid) return false;
  to.Say(Tr("With its candidates, {thing} can only hold {sets}, in some order.",
            Arg("thing", to.names.Of(clue)), Arg("sets", OrList(sets))),
         clue.mask);
  return true;
}

void TellLinks(Teller& to, const Finding& finding) {
  const auto& clue = static_cast<const LinkClue&>(*finding.clue);
  if (clue.technique == TechniqueId::Thermometer) return TellThermometer(to, clue, finding);
  if (clue.technique == TechniqueId::Indexer) return TellIndexer(to, clue, finding);
  if (clue.technique == TechniqueId::Quadruple) return TellQuadruple(to, clue, finding);
  const bool glance = finding.technique == clue.technique;

  if ((!glance || clue.technique == TechniqueId::DotPairs) && SayWays(to, clue)) return;
  ClueCopy digits(clue, to.board);
  if (SaySets(to, clue)) {
    clue.Narrow(digits.Span(), Depth::Exact);
    const Digits some = UnionOf(digits.Span());
    for (int at = 0; at < clue.Size(); ++at) digits[at] = to.board[clue.cells[at]] & some;
  } else if (clue.sets.empty()) {
    SayTies(to, clue, digits.Span());
  }
  std::vector<Claim> unexplained = finding.removals;
  for (Claim& removal : unexplained) removal.digits &= digits[clue.PlaceOf(removal.cell)];
  if (!glance && clue.sets.empty() && !InBatches(unexplained).empty()) {
    to.Say(Tr("Those of its cells that see each other must also differ."), clue.mask);
  }
  if (!clue.choices.empty() && !InBatches(unexplained).empty()) {
    // Such a line is judged against its ends.
    const Cells& line = to.model.rules.constraints[clue.source].cells;
    for (const int cell : clue.mask) {
      const bool end = cell == line.front() || cell == line.back();
      if (!end && to.board.IsBlank(cell)) continue;
      to.Say(
          Tr(end ? Msg("The end {cell} is {digits}.") : Msg("{cell} is {digits}."),
             Arg("cell", to.names.Cell(cell)), Arg("digits", OrDigits(digits[clue.PlaceOf(cell)]))),
          CellMask::Of(cell));
    }
  }
  SayNoWay(to, clue, unexplained);
}

}  // namespace qd::sudoku::variants::coach
