#include "sudoku/coach/techniques/death_blossom.h"

#include <map>
#include <vector>

#include "sudoku/coach/techniques/almost_locked_set.h"
#include "sudoku/coach/wording.h"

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

void Describe(Step& step, Cell stem, DigitSet options, const Bud& bud, DigitSet digits) {
  std::string text = fmt::format("{} is {}.", stem.Name(), Names(options, "or"));
  for (const int option : options) {
    const AlmostLockedSet& petal = *bud.petals[option - 1];
    text += fmt::format(" If it is {0}, the set {1} loses its {0} and needs all its other digits.",
                        option, petal.Name());
    step.links.push_back({{stem, option}, {petal.places[option].First(), option}, false});
    Draw(step, CandidateSet(Candidate{stem, option}), Role::On);
    Draw(step, CandidateSet(petal.places[option], option), Role::Off);
  }
  for (const int option : options) Draw(step, bud.petals[option - 1]->places);
  LookAround(step, step.cells);
  Say(step, text + fmt::format(" So one of these sets has {}, and a cell that shares a row, column "
                               "or box with every {} in them cannot.",
                               Names(digits),
                               digits.Size() == 1 ? Names(digits) : "place for such a digit"));
}

}  // namespace

bool FindDeathBlossom(const CandidateState& state, const Sink& sink) {
  const std::vector<AlmostLockedSet> sets = AlmostLockedSets(state);
  for (const Cell stem : state.Blanks()) {
    const DigitSet options = state.Digits(stem);
    if (options.Size() < 2) continue;
    Buds buds = {{state.Within(CellSet::All(), ~options), Bud()}};
    for (const int option : options) {
      sink.Cancel().ThrowIfRequested();
      buds = Grow(buds, sets, {stem, option});
    }
    for (const auto& blossom : buds) {
      const auto describe = [&](Step& step) {
        Describe(step, stem, options, blossom.second, blossom.first.Digits());
      };
      if (sink.Offer({blossom.first}, blossom.second.cells, describe)) return true;
    }
  }
  return false;
}

}  // namespace qd::sudoku
