#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

/// The digits that a cell's own marks allow.
Digits Marked(const Model& model, int cell) {
  Digits digits = model.all;
  for (const Claim mark : model.marks) digits &= mark.cell == cell ? mark.digits : digits;
  return digits;
}

void RestOnMarks(Teller& to, const CellMask& cells) {
  for (std::size_t at = 0; at < to.model.marks.size(); ++at) {
    if (cells.Has(to.model.marks[at].cell)) to.RestOn(to.model.markSources[at]);
  }
}

/// Those of some cells that a cell sees by the rule with this source, or by any house.
CellMask SeenThrough(const Model& model, int cell, const CellMask& cells, int source) {
  CellMask seen;
  for (const int other : cells& model.peers[cell]) {
    if (std::max(model.WhyPeers(cell, other), fromRow) == source) seen.Add(other);
  }
  return seen;
}

/// Says which cells the holders of a digit rule out along rows, columns and regions, and returns
/// the rest.
CellMask SayBlockers(Teller& to, int digit, const CellMask& holders, const CellMask& others) {
  CellMask blockers;
  CellMask left = others;
  while (true) {
    int best = 0;
    CellMask most;
    for (const int holder : holders) {
      const CellMask seen = SeenThrough(to.model, holder, left, fromRow);
      if (seen.Size() <= most.Size()) continue;
      best = holder;
      most = seen;
    }
    if (most.Empty()) break;
    blockers.Add(best);
    left -= most;
  }
  if (blockers.Empty()) return left;
  to.Draw(blockers, Only(digit));
  const bool all = left.Empty() && others.Size() > 2;
  to.Say(
      TrPlural("The {digit} in {blockers} rules out {cells}.",
               "The {digit}s in {blockers} rule out {cells}.", blockers.Size(),
               Arg("digit", DigitSymbol(digit)), Arg("blockers", to.names.AndCells(blockers)),
               Arg("cells", all ? Tr("its other empty cells") : to.names.AndCells(others - left))),
      blockers | (others - left));
  return left;
}

}  // namespace

void TellOnlyPlace(Teller& to, const Finding& finding) {
  const Group& house = *finding.group;
  const auto [cell, digit] = finding.placement;
  const char symbol = DigitSymbol(digit);
  const std::string name = to.names.Of(house);
  to.RestOn(house.source);
  AskForPlaces(to, house, Only(digit));
  to.Draw(CellMask::Of(cell), Only(digit), Role::On);
  CellMask others = (house.mask & to.board.Blanks()) - CellMask::Of(cell);
  if (others.Empty()) {
    to.step.nudge = Tr("Find the digit that {house} lacks.", Arg("house", name));
    return to.Say(Tr("{house} has one empty cell, and the only digit that it lacks is {digit}.",
                     Arg("house", name), Arg("digit", symbol)),
                  house.mask);
  }
  to.Say(Tr("{house} needs the digit {digit}, and {cell} is the only place left for it.",
            Arg("house", name), Arg("digit", symbol), Arg("cell", to.names.Cell(cell))),
         house.mask);
  CellMask holders;
  for (const int filled : to.model.everywhere - to.board.Blanks()) {
    if (to.board[filled] == Only(digit)) holders.Add(filled);
  }
  others = SayBlockers(to, digit, holders, others);
  for (const int holder : holders) {
    while (others.Meets(to.model.peers[holder])) {
      const int source = to.model.WhyPeers(holder, (others & to.model.peers[holder]).First());
      const CellMask seen = SeenThrough(to.model, holder, others, source);
      others -= seen;
      to.RestOn(source);
      to.Draw(CellMask::Of(holder), Only(digit));
      to.Say(Tr("Through {thing}, the {digit} in {cell} rules out {cells}.",
                Arg("thing", to.names.OfSource(source)), Arg("digit", symbol),
                Arg("cell", to.names.Cell(holder)), Arg("cells", to.names.AndCells(seen))),
             seen | CellMask::Of(holder));
    }
  }
  CellMask marked;
  for (const int other : others) {
    if (!Has(Marked(to.model, other), digit)) marked.Add(other);
  }
  if (!marked.Empty()) {
    RestOnMarks(to, marked);
    to.Say(TrPlural("The mark in {cells} does not allow {digit}.",
                    "The marks in {cells} do not allow {digit}.", marked.Size(),
                    Arg("cells", to.names.AndCells(marked)), Arg("digit", symbol)),
           marked);
  }
  if (others == marked) return;
  to.Say(Tr("{digit} was removed from {cells} earlier.", Arg("digit", symbol),
            Arg("cells", to.names.AndCells(others - marked))),
         others - marked);
}

void TellOnlyDigit(Teller& to, const Finding& finding) {
  const auto [cell, digit] = finding.placement;
  const CellMask here = CellMask::Of(cell);
  to.step.nudge = Tr("See which digits still fit in {cell}.", Arg("cell", to.names.Cell(cell)));
  to.Draw(here, Only(digit), Role::On);
  to.Say(Tr("Only {digit} fits in {cell}.", Arg("digit", DigitSymbol(digit)),
            Arg("cell", to.names.Cell(cell))),
         here);
  Digits left = Marked(to.model, cell);
  if (left != to.model.all) {
    RestOnMarks(to, here);
    to.Say(Tr("Its mark allows {digits}.", Arg("digits", OrDigits(left))), here);
  }
  left &= ~Only(digit);
  // Says what some filled cells take from it.
  const auto cross = [&](const CellMask& seen, int source, const char* sentence, auto name) {
    CellMask holders;
    for (const int filled : seen - to.board.Blanks()) {
      if ((to.board[filled] & left) != 0) holders.Add(filled);
    }
    if (holders.Empty()) return;
    left &= ~to.board.DigitsOf(holders);
    to.RestOn(source);
    to.Say(Tr(sentence, Arg("thing", name()), Arg("digits", AndDigits(to.board.DigitsOf(holders)))),
           holders);
  };
  for (const Group& group : to.model.Groups()) {
    if (!group.mask.Has(cell)) continue;
    if (to.step.area.empty()) to.LookAt(to.names.Of(group), group.mask);
    cross(group.mask, group.source, Msg("{thing} already has {digits}."),
          [&] { return to.names.Of(group); });
  }
  for (const int peer : to.model.peers[cell] - to.board.Blanks()) {
    if ((to.board[peer] & left) == 0) continue;
    const int source = to.model.WhyPeers(cell, peer);
    cross(SeenThrough(to.model, cell, to.model.everywhere, source), source,
          Msg("Through {thing}, it sees {digits}."), [&] { return to.names.OfSource(source); });
  }
  if (left == 0) return;
  to.Say(TrPlural("{digits} was removed from it earlier.", "{digits} were removed from it earlier.",
                  CountBits(left), Arg("digits", AndDigits(left))),
         here);
}

}  // namespace qd::sudoku::variants::coach
