#include "sudoku/variant_coach/words/describe.h"

#include <algorithm>

#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

void TellReasons(Teller& to, const Finding& finding) {
  // clang-format off
  switch (finding.reason) {
    case Reason::OnlyDigit: return TellOnlyDigit(to, finding);
    case Reason::OnlyPlace: return TellOnlyPlace(to, finding);
    case Reason::Partner: return TellPartner(to, finding);
    case Reason::Narrowed: return TellNarrowed(to, finding);
    case Reason::Held: return TellHeld(to, finding);
    case Reason::Confined: return TellConfined(to, finding);
    case Reason::Blocked: return TellBlocked(to, finding);
    case Reason::Starved: return TellStarved(to, finding);
    case Reason::Together: return TellTogether(to, finding);
    case Reason::Locked: return TellLocked(to, finding);
    case Reason::NakedSet: return TellNakedSet(to, finding);
    case Reason::HiddenSet: return TellHiddenSet(to, finding);
    case Reason::Fish: return TellFish(to, finding);
    case Reason::Turbot: return TellTurbot(to, finding);
    case Reason::XyWing: return TellXyWing(to, finding);
    case Reason::SetWing: return TellSetWing(to, finding);
    case Reason::WWing: return TellWWing(to, finding);
    case Reason::Borrowed: return TellBorrowed(to, finding);
    case Reason::Supposed: case Reason::Refuted: return TellRefuted(to, finding);
  }
  // clang-format on
}

/// Fills in the step's changes, and says them. Where a clue leaves a cell one digit, a player
/// enters it, and does not cross the others out.
void TellResult(Teller& to, const Finding& finding) {
  Step& step = to.step;
  if (finding.placement.digit != 0) step.placements = {finding.placement};
  const bool enters = finding.reason == Reason::Narrowed || finding.reason == Reason::Partner;
  Board after = to.board;
  for (const auto [cell, digits] : finding.removals) {
    const Digits left = after[cell] & ~digits;
    if (!enters || left == 0 || !IsDecided(left)) continue;
    step.placements.push_back({cell, Lowest(left)});
    after.Place(cell, Lowest(left));
  }
  std::ranges::sort(step.placements);
  for (const auto [cell, digit] : step.placements) {
    to.Draw(CellMask::Of(cell), Only(digit), Role::On);
    to.Say(Tr("Put {digit} in {cell}.", Arg("digit", DigitSymbol(digit)),
              Arg("cell", to.names.Cell(cell))),
           CellMask::Of(cell));
  }
  std::vector<Claim> removals;
  for (const int cell : CellsOf(finding.removals) & after.Blanks()) {
    Digits digits = 0;
    for (const Claim removal : finding.removals)
      digits |= removal.cell == cell ? removal.digits : 0;
    removals.push_back({cell, digits & after[cell]});
    for (const int digit : EachDigit(digits & after[cell]))
      step.eliminations.push_back({cell, digit});
  }
  for (const Batch& batch : InBatches(removals)) {
    to.Say(Tr("Remove {digits} from {cells}.", Arg("digits", AndDigits(batch.digits)),
              Arg("cells", to.names.AndCells(batch.cells))),
           batch.cells);
  }
}

}  // namespace

Step Describe(const Model& model, const Board& board, const Finding& finding) {
  Teller to(model, board, TechniqueOf(finding.technique));
  TellReasons(to, finding);
  TellResult(to, finding);
  if (2 * std::ssize(to.step.area) > model.rules.CellCount()) {
    const CellMask changed = CellMask(to.step.parts.back().cells);
    to.LookAt(to.names.AndCells(changed), changed);
  }
  to.step.nudge = to.step.where;
  return to.Finish();
}

}  // namespace qd::sudoku::variants::coach
