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

/// Fills in the step's changes, and returns its removals. Where a clue leaves a cell one digit, a
/// player enters it, and does not cross the others out.
std::vector<Batch> FillInResult(Teller& to, const Finding& finding) {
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
  return InBatches(removals);
}

std::string ResultOf(const Names& names, std::span<const CellDigit> placements,
                     std::span<const Batch> removals) {
  std::vector<std::string> placed;
  for (const auto [cell, digit] : placements) {
    placed.push_back(Tr(MsgIn("placements", "{digits} in {cells}"),
                        Arg("digits", DigitSymbol(digit)), Arg("cells", names.Cell(cell))));
  }
  std::vector<std::string> removed;
  for (const Batch& batch : removals) {
    removed.push_back(Tr(MsgIn("removals", "{digits} from {cells}"),
                         Arg("digits", AndDigits(batch.digits)),
                         Arg("cells", names.AndCells(batch.cells))));
  }
  const char* sentence = Msg("Put {placements}, and remove {removals}.");
  if (placed.empty()) sentence = Msg("Remove {removals}.");
  if (removed.empty()) sentence = Msg("Put {placements}.");
  return Tr(sentence, Arg("placements", AndList(placed)), Arg("removals", SemicolonList(removed)));
}

/// Leads with the result. One that is too long for a sentence is counted there, and listed last.
void TellResult(Teller& to, const std::vector<Batch>& removals) {
  const Step& step = to.step;
  CellMask changed;
  for (const CellDigit placement : step.placements) changed.Add(placement.cell);
  for (const Batch& batch : removals) changed |= batch.cells;
  std::string result = ResultOf(to.names, step.placements, removals);
  if (!IsShort(result)) {
    for (const CellDigit& one : step.placements) to.Say(ResultOf(to.names, {&one, 1}, {}), {});
    for (const Batch& one : removals) to.Say(ResultOf(to.names, {}, {&one, 1}), {});
    result = step.placements.empty() ? TrSeveral("This removes {count} candidates.",
                                                 static_cast<int>(step.eliminations.size()))
                                     : TrSeveral("This changes {count} cells.", changed.Size());
  }
  to.Say(result, changed);
  to.LeadWithLast();
}

}  // namespace

Step Describe(const Model& model, const Board& board, const Finding& finding) {
  Teller to(model, board, TechniqueOf(finding.technique));
  TellReasons(to, finding);
  TellResult(to, FillInResult(to, finding));
  return to.Finish();
}

}  // namespace qd::sudoku::variants::coach
