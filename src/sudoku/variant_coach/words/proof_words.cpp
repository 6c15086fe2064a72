// A supposition, one fact a sentence.

#include "common/lists.h"
#include "sudoku/variant_coach/model/sum_clue.h"
#include "sudoku/variant_coach/words/reasons.h"

namespace qd::sudoku::variants::coach {
namespace {

/// A clue within a fact. A sum that is not printed in the grid is spelt out.
std::string ClueInFact(const Teller& to, const Clue& clue) {
  if (clue.source >= 0 || clue.kind != Clue::Kind::Sum) return to.names.Of(clue);
  const auto& sum = static_cast<const SumClue&>(clue);
  std::string right = to.names.Terms(sum, sum.subtracted);
  if (!right.empty() && sum.total > 0) right += '+';
  if (right.empty() || sum.total != 0) right += std::to_string(sum.total);
  return Tr("{equation}, by {rule},", Arg("rule", to.names.Of(clue)),
            Arg("equation", to.names.Terms(sum, sum.Added()) + "=" + right));
}

/// The sentence of a fact. One that removes candidates names them as `{removals}`.
const char* SentenceOf(const Finding& fact) {
  const bool places = fact.placement.digit != 0;
  switch (fact.reason) {
    case Reason::OnlyDigit:
      return places ? Msg("Then only {digit} is left for {cell}.")
                    : Msg("Then no digit is left for {cells}.");
    case Reason::OnlyPlace:
      return places ? Msg("Then {cell} is the only place for {digit} in {house}.")
                    : Msg("Then {house} has no place for {digits}.");
    case Reason::Held:
      return places ? Msg("Then {thing} needs {digit}, and only {cell} can take it.")
                    : Msg("Then {thing} needs {digits} in {places}, which rules out {removals}.");
    case Reason::Confined:
      return fact.contradiction
                 ? Msg("Then {house} has {digits} only within {thing}, which cannot take it.")
                 : Msg("Then {house} has {digits} only within {thing}, which rules out "
                       "{removals}.");
    case Reason::Locked:
      return Msg("Then {house} has {digits} only in {places}, which rules out {removals}.");
    case Reason::NakedSet:
      return Msg("Then {cells} use up {digits}, which rules out {removals}.");
    case Reason::HiddenSet:
      return Msg("Then {house} has {digits} only in {cells}, which rules out {removals}.");
    default:
      if (fact.contradiction) return Msg("Then {thing} cannot be met.");
      return places ? Msg("Then {thing} needs {digit} in {cell}.")
                    : Msg("Then {thing} rules out {removals}.");
  }
}

void SayFact(Teller& to, const Finding& fact) {
  CellMask cells = fact.cells | CellsOf(fact.removals);
  if (fact.placement.digit != 0) {
    cells.Add(fact.placement.cell);
    to.Draw(CellMask::Of(fact.placement.cell), Only(fact.placement.digit), Role::On);
  }
  if (fact.group != nullptr) to.RestOn(fact.group->source);
  if (fact.group != nullptr && fact.reason == Reason::OnlyPlace) cells |= fact.group->mask;
  if (fact.clue != nullptr) to.RestOn(*fact.clue);
  if (fact.clue != nullptr) cells |= fact.clue->mask;
  const std::vector<Batch> batches = InBatches(fact.removals);
  std::vector<std::string> removals;
  for (const Batch& batch : batches) {
    to.Draw(batch.cells, batch.digits, Role::Off);
    removals.push_back(Tr(MsgIn("candidates", "{digits} in {cells}"),
                          Arg("digits", AndDigits(batch.digits)),
                          Arg("cells", to.names.AndCells(batch.cells))));
  }
  const auto sentence = [&](const std::string& removed) {
    return Tr(SentenceOf(fact), Arg("digit", DigitSymbol(fact.placement.digit)),
              Arg("cell", to.names.Cell(fact.placement.cell)),
              Arg("digits", AndDigits(fact.digits)), Arg("cells", to.names.AndCells(fact.cells)),
              Arg("places", to.names.OrCells(fact.cells)),
              Arg("house", fact.group != nullptr ? to.names.Of(*fact.group) : ""),
              Arg("thing", fact.clue != nullptr ? ClueInFact(to, *fact.clue) : ""),
              Arg("removals", removed));
  };
  const std::string whole = sentence(SemicolonList(removals));
  if (IsShort(whole)) return to.Say(whole, cells);
  to.Say(sentence(Tr("these")), cells);
  for (std::size_t at = 0; at < batches.size(); ++at) {
    to.Say(Tr("It rules out {removals}.", Arg("removals", removals[at])), batches[at].cells);
  }
}

void SayProof(Teller& to, const Finding& refutation, bool nested) {
  const CellMask cell = CellsOf(refutation.removals);
  const auto say = [&](const char* sentence) {
    if (refutation.contradiction) return;
    to.Say(Tr(sentence, Arg("cell", to.names.AndCells(cell)),
              Arg("digit", OrDigits(refutation.removals.front().digits))),
           cell);
  };
  if (!nested) to.Draw(cell, refutation.removals.front().digits, Role::On);
  say(nested ? Msg("Suppose further that {cell} is {digit}.") : Msg("Suppose {cell} is {digit}."));
  for (const auto& [fact] : refutation.proof) {
    if (fact.reason == Reason::Supposed) continue;
    fact.proof.empty() ? SayFact(to, fact) : SayProof(to, fact, true);
  }
  say(nested ? Msg("Take that back: under what is still supposed, {cell} is not {digit}.")
             : Msg("That cannot be, so {cell} is not {digit}."));
}

}  // namespace

void TellRefuted(Teller& to, const Finding& finding) {
  const CellMask supposed = CellsOf(finding.removals);
  to.step.facts = finding.facts;
  to.StartAmong(supposed);
  to.step.nudge = Tr("No pattern is left: try the candidates of {cell}.",
                     Arg("cell", to.names.AndCells(supposed)));
  if (to.step.facts > Step::humanFacts) {
    to.Say(TrPlural("No step of human size was found here; this one takes {count} fact.",
                    "No step of human size was found here; this one takes {count} facts.",
                    to.step.facts),
           supposed);
  }
  SayProof(to, finding, false);
}

}  // namespace qd::sudoku::variants::coach
