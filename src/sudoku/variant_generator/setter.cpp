#include "sudoku/variant_generator/setter.h"

#include <algorithm>

#include "sudoku/variant_generator/layout/cages.h"
#include "sudoku/variant_solver/solver.h"

namespace qd::sudoku::variants::setting {
namespace {

constexpr int mostRecuts = 60;

/// Those whose clues go only to make a puzzle hard enough, since it looks better with them all.
constexpr Mix keptVariants = {Variant::Thermo, Variant::Arrow,        Variant::Whispers,
                              Variant::Renban, Variant::LittleKiller, Variant::Sandwich,
                              Variant::OddEven};

int CountCandidates(const Grading& grading) {
  int count = 0;
  for (const Digits digits : grading.candidates) count += CountBits(digits);
  return count;
}

bool HasSeveralSolutions(const Draft& draft, CancelToken cancel) {
  const Puzzle puzzle{.rules = draft.AllRules(), .givens = draft.givens};
  return Solve(puzzle.rules, puzzle.Candidates(), {.cancel = cancel}).count > 1;
}

}  // namespace

Setter::Setter(Draft& draft, Mix mix, Level level, Random& random, CancelToken cancel)
    : draft_(draft),
      mix_(mix),
      level_(level),
      random_(random),
      cancel_(cancel),
      coach_(draft.AllRules()),
      ceiling_(std::min(level, Level::Expert)),
      givensInTwins_((mix & gridVariants) == mix || mix == Mix{Variant::OddEven} ||
                     level <= Level::Easy) {}

bool Setter::Run() {
  if (mix_.Has(Variant::Killer) && level_ >= Level::Medium) {
    if (!RecutUntilSolved()) return false;
  } else {
    AddGivens();
  }
  if (!Thin()) return false;
  if (level_ == Level::Beginner) return FillHalf();
  if (level_ == Level::Extreme) {
    // One clue short of an expert's puzzle, the suppositions are few, and quick to find.
    ceiling_ = Level::Extreme;
    return Thin() && reached_ == level_;
  }
  return reached_ == level_;
}

Grading Setter::Try() const {
  // With few givens a puzzle is at least easy, whatever its steps.
  return coach_.Grade(draft_.givens, std::min(ceiling_, Level::Expert), cancel_);
}

bool Setter::Passes() {
  if (reached_ == Level::Extreme) return false;
  Grading grading = Try();
  if (!grading.solved && ceiling_ == Level::Extreme &&
      Solve(draft_.AllRules(), grading.candidates, {.cancel = cancel_}).count == 1) {
    grading = coach_.Grade(draft_.givens, TechniqueOf(TechniqueId::Supposition), cancel_);
  }
  if (grading.solved) reached_ = grading.level;
  return grading.solved;
}

void Setter::AddGivens() {
  const std::vector<bool> avoided = draft_.Covered(
      {Variant::Thermo, Variant::Arrow, Variant::Whispers, Variant::Renban, Variant::OddEven});
  Grading grading = Try();
  for (; !grading.solved; grading = Try()) {
    given_.push_back(OpenCell(grading.candidates, avoided));
    Give(given_.back(), true);
  }
  reached_ = grading.level;
}

bool Setter::RecutUntilSolved() {
  const std::vector<bool> none(draft_.CellCount());
  Grading grading = Try();
  for (int recuts = 0; !grading.solved && recuts < mostRecuts; ++recuts) {
    std::vector<Clue> before = draft_.clues;
    if (!RecutCages(draft_, OpenCell(grading.candidates, none), level_, random_)) continue;
    Recoach();
    if (Grading next = Try(); CountCandidates(next) <= CountCandidates(grading)) {
      grading = std::move(next);
    } else {
      draft_.clues = std::move(before);
    }
  }
  reached_ = grading.level;
  return grading.solved;
}

int Setter::OpenCell(const std::vector<Digits>& candidates, const std::vector<bool>& avoided) {
  Best<int> best;
  for (int cell = 0; cell < draft_.CellCount(); ++cell) {
    if (CountBits(candidates[cell]) < 2) continue;
    const int twin = givensInTwins_ ? Twin(draft_.grid, cell) : cell;
    const int open = CountBits(candidates[cell]) + CountBits(candidates[twin]);
    best.Offer(cell, 16 * open + random_.Below(96) - (avoided[cell] || avoided[twin] ? 1000 : 0));
  }
  return *best.item;
}

void Setter::Give(int cell, bool given) {
  for (const int one : {cell, givensInTwins_ ? Twin(draft_.grid, cell) : cell}) {
    draft_.givens[one] = given ? draft_.solution[one] : 0;
  }
}

bool Setter::Thin() {
  RemoveGivens();
  // A killer keeps all its cages unless another variant is to take the place of some.
  const bool allCaged =
      mix_ == Mix{Variant::Killer} || mix_ == Mix{Variant::Killer, Variant::Jigsaw};
  if (allCaged) {
    JoinCagesToLevel();
  } else {
    RemoveClues({Variant::Killer, Variant::Kropki, Variant::Xv}, false);
    RemoveClues(keptVariants, true);
  }
  if (reached_ < ceiling_) return false;
  if (NeedsEveryVariant()) return true;
  RemoveClues(keptVariants, false);
  return NeedsEveryVariant();
}

void Setter::RemoveGivens() {
  // The last one was added because the others were not enough.
  const bool lastIsNeeded = ceiling_ < Level::Extreme;
  Cells kept;
  for (const int cell : given_) {
    if (!lastIsNeeded || cell != given_.back()) {
      Give(cell, false);
      if (Passes()) continue;
      Give(cell, true);
    }
    kept.push_back(cell);
  }
  given_ = std::move(kept);
}

void Setter::RemoveClues(Mix variants, bool toLevelOnly) {
  if ((variants & mix_).Size() == 0) return;
  random_.Shuffle(draft_.clues);
  for (std::size_t at = draft_.clues.size(); at-- > 0 && !(toLevelOnly && reached_ >= ceiling_);) {
    const Variant variant = draft_.clues[at].variant;
    if (!variants.Has(variant)) continue;
    // A variant with one clue would be there in name only.
    if (std::ranges::count(draft_.clues, variant, &Clue::variant) <= 2) continue;
    const auto place = [&] { return draft_.clues.begin() + static_cast<std::ptrdiff_t>(at); };
    Clue clue = std::move(*place());
    draft_.clues.erase(place());
    Recoach();
    if (!Passes()) draft_.clues.insert(place(), std::move(clue));
  }
  Recoach();
}

void Setter::JoinCagesToLevel() {
  if (reached_ >= ceiling_) return;
  for (const int cell : Shuffled(draft_.CellCount() / 2, random_)) {
    const Neighbours around(draft_.grid, cell);
    std::vector<Clue> before = draft_.clues;
    if (!JoinCages(draft_, cell, around[random_.Below(around.Count())])) continue;
    Recoach();
    if (!Passes()) draft_.clues = std::move(before);
    if (reached_ >= ceiling_) break;
  }
  Recoach();
}

/// A beginner's puzzle has half its cells given, but still not so many that a variant could go.
bool Setter::FillHalf() {
  const auto blanks = [&] { return std::ranges::count(draft_.givens, 0); };
  const std::vector<bool> marked = draft_.Covered({Variant::OddEven});
  for (const int cell : Shuffled(draft_.CellCount() / 2, random_)) {
    if (blanks() <= (draft_.CellCount() + 1) / 2) break;
    if (draft_.givens[cell] != 0 || marked[cell]) continue;
    Give(cell, true);
    if (!NeedsEveryVariant()) Give(cell, false);
  }
  return Passes() && reached_ == Level::Beginner;
}

bool Setter::NeedsEveryVariant() const {
  return std::ranges::all_of(mix_.List(), [&](Variant variant) {
    Draft without = draft_;
    std::erase_if(without.clues, [&](const Clue& clue) { return clue.variant == variant; });
    if (variant == Variant::Jigsaw) std::ranges::fill(without.grid.regions, noRegion);
    return HasSeveralSolutions(without, cancel_);
  });
}

}  // namespace qd::sudoku::variants::setting
