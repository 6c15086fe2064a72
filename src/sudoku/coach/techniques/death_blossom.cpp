#include "sudoku/coach/techniques/death_blossom.h"

#include <map>
#include <vector>

#include "sudoku/coach/techniques/almost_locked_set.h"
#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {
namespace {

/// A blossom in the making: a petal for each of the stem's first digits.
struct Bud {
  std::array<const AlmostLockedSet*, 9> petals{};
  int cells = 1;
};

/// The smallest bud for each set of candidates that all its petals would rule out.
using Buds = std::map<CandidateSet, Bud>;

/// Gives each bud, in every way, a petal that would lose the digit of `stem`.
Buds Grow(const Buds& buds, const std::vector<AlmostLockedSet>& sets, Candidate stem) {
  Buds grown;
  for (const AlmostLockedSet& petal : sets) {
    if (!petal.seen.Has(stem)) continue;
    CandidateSet seen = petal.seen;
    seen[stem.digit] = {};
    for (const auto& [targets, bud] : buds) {
      const CandidateSet left = targets & seen;
      if (left.Empty()) continue;
      Bud next = bud;
      next.petals[stem.digit - 1] = &petal;
      next.cells += petal.cells.Size();
      Bud& kept = grown.try_emplace(left, next).first->second;
      if (next.cells < kept.cells) kept = next;
    }
  }
  return grown;
}

void Describe(Step& step, Cell stem, DigitSet stemDigits, const Bud& bud, DigitSet digits) {
  CandidateSet choices;
  CandidateSet petals;
  for (const int digit : stemDigits) choices[digit] = {stem};
  TellCandidates(step, choices);
  for (const int digit : stemDigits) {
    const AlmostLockedSet& petal = *bud.petals[digit - 1];
    if (!petal.cells.IsSingle()) TellCandidates(step, petal.places);
    TellIfTaken(step, {stem, digit}, petal.places);
    step.links.push_back({{stem, digit}, {petal.places[digit].First(), digit}, false});
    Draw(step, CandidateSet(Candidate{stem, digit}), Role::On);
    Draw(step, CandidateSet(petal.places[digit], digit), Role::Off);
    petals |= petal.places;
  }
  for (const int digit : stemDigits) Draw(step, bud.petals[digit - 1]->places);
  AskForCases(step, stem, digits);
  for (const int digit : digits) TellOneOfThem(step, petals[digit], digit);
}

}  // namespace

bool FindDeathBlossom(const CandidateState& state, const Sink& sink) {
  const std::vector<AlmostLockedSet> sets = AlmostLockedSets(state);
  for (const Cell stem : state.Blanks()) {
    const DigitSet stemDigits = state.Digits(stem);
    if (stemDigits.Size() < 2) continue;
    Buds buds = {{state.Within(CellSet::All(), ~stemDigits), Bud()}};
    for (const int digit : stemDigits) {
      sink.Cancel().ThrowIfRequested();
      buds = Grow(buds, sets, {stem, digit});
    }
    for (const auto& blossom : buds) {
      const auto describe = [&](Step& step) {
        Describe(step, stem, stemDigits, blossom.second, blossom.first.Digits());
      };
      if (sink.Offer({blossom.first}, blossom.second.cells, describe)) return true;
    }
  }
  return false;
}

}  // namespace qd::sudoku
