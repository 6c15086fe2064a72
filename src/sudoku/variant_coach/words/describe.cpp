#include "sudoku/variant_coach/words/describe.h"

#include <algorithm>

#include "common/lists.h"
#include "common/translate.h"

namespace qd::sudoku::variants::coach {

Step Describe(const Model& model, const Board& /*board*/, const Finding& finding) {
  Step step{.technique = &TechniqueOf(finding.technique)};
  CellMask area = finding.clue != nullptr ? finding.clue->mask : finding.cells;
  if (finding.group != nullptr) area |= finding.group->mask;
  if (finding.clue != nullptr && finding.clue->source >= 0)
    step.constraints = {finding.clue->source};
  step.cells = area.List();
  const auto say = [&](const char* sentence, CellDigit candidate) {
    area.Add(candidate.cell);
    step.parts.push_back({Tr(sentence, Arg("digit", DigitSymbol(candidate.digit)),
                             Arg("cell", model.rules.PlaceOf(candidate.cell).Name())),
                          {candidate.cell}});
    AppendSentence(step.text, step.parts.back().text);
  };
  if (finding.placement.digit != 0) step.placements = {finding.placement};
  for (const Claim removal : finding.removals) {
    for (const int digit : EachDigit(removal.digits))
      step.eliminations.push_back({removal.cell, digit});
  }
  std::ranges::sort(step.eliminations);
  for (const CellDigit placed : step.placements) say(Msg("Put {digit} in {cell}."), placed);
  for (const CellDigit gone : step.eliminations) say(Msg("Remove {digit} from {cell}."), gone);
  step.area = area.List();
  step.where = Tr("Look at the shaded cells.");
  return step;
}

}  // namespace qd::sudoku::variants::coach
