#include "sudoku/variant_generator/setter.h"

#include <algorithm>

#include "sudoku/variant_generator/layout/cages.h"
#include "sudoku/variant_generator/second_solution.h"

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

}  // namespace

Setter::Setter(Draft& draft, Mix mix, Level level, Random& random, CancelToken cancel)
    : draft_(draft),
      mix_(mix),
      level_(level),
      random_(random),
      cancel_(cancel),
      coach_(draft.AllRules()),
      avoided_(draft.Covered(
          {Variant::Thermo, Variant::Arrow, Variant::Whispers, Variant::Renban, Variant::OddEven})),
      ceiling_(level == Level::Extreme ? Level::Hard : level),
      givensInTwins_((mix & gridVariants) == mix || mix == Mix{Variant::OddEven} ||
                     level <= Level::Easy) {}

bool Setter::Run() {
  if (mix_.Has(Variant::Killer) && level_ >= Level::Medium) {
    if (!RecutUntilSolved()) return false;
  } else {
    AddGivens();
  }
  Thin();
  if (level_ == Level::Extreme) {
    // Just beyond what patterns can solve, the suppositions are few, and quick to find.
    ceiling_ = Level::Extreme;
    Thin();
  }
  if (!IsHardEnough()) return false;
  if (!NeedsEveryVariant()) {
    RemoveClues(keptVariants, false);
    if (!NeedsEveryVariant()) return false;
  }
  return level_ != Level::Beginner || FillHalf();
}

bool Setter::IsAllCaged() const {
  return mix_ == Mix{Variant::Killer} || mix_ == Mix{Variant::Killer, Variant::Jigsaw};
}

Grading Setter::Try(Level ceiling) const {
  // An easy puzzle does without the rule of 45, and an extreme one without long suppositions.
  if (ceiling != Level::Easy && ceiling != Level::Extreme) {
    return coach_.Grade(draft_.givens, ceiling, cancel_);
  }
  const auto last = ceiling == Level::Easy ? TechniqueId::OutsideClue : TechniqueId::Supposition;
  return coach_.Grade(draft_.givens, TechniqueOf(last), cancel_);
}

bool Setter::Passes() {
  if (reached_ == Level::Extreme) return false;
  const Level first = ceiling_ == Level::Expert ? Level::Medium : std::min(ceiling_, Level::Hard);
  Grading grading = Try(first);
  if (!grading.solved && first < ceiling_) {
    // Suppositions on a grid that is still wide open are a slog, for the player and the coach.
    // A killer stays open for longer.
    const int most = draft_.CellCount() * draft_.Size() * (IsAllCaged() ? 80 : 60) / 100;
    if (ceiling_ == Level::Extreme && CountCandidates(grading) > most) return false;
    // The solver finds two solutions sooner than the hardest techniques give up.
    if (HasSecondSolution(draft_, grading.candidates, cancel_)) return false;
    grading = Try(ceiling_);
  }
  if (grading.solved) reached_ = grading.level;
  return grading.solved;
}

void Setter::AddGivens() {
  // Where givens are to be few, each is the best of several. Sandwiches grade too slowly for that.
  const int choices = givensInTwins_ || mix_.Has(Variant::Sandwich) ? 1 : 4;
  Grading grading = Try(ceiling_);
  while (!grading.solved) {
    Best<std::pair<int, Grading>> best;
    for (int choice = 0; choice < choices; ++choice) {
      const int cell = OpenCell(grading.candidates);
      Give(cell, true);
      Grading next = Try(ceiling_);
      Give(cell, false);
      const int left = CountCandidates(next);
      best.Offer({cell, std::move(next)}, -left);
    }
    given_.push_back(best.item->first);
    Give(given_.back(), true);
    grading = std::move(best.item->second);
  }
  reached_ = grading.level;
}

bool Setter::RecutUntilSolved() {
  Grading grading = Try(ceiling_);
  for (int recuts = 0; !grading.solved && recuts < mostRecuts; ++recuts) {
    std::vector<Clue> before = draft_.clues;
    if (!RecutCages(draft_, OpenCell(grading.candidates), level_, random_)) continue;
    Recoach();
    if (Grading next = Try(ceiling_); CountCandidates(next) <= CountCandidates(grading)) {
      grading = std::move(next);
    } else {
      draft_.clues = std::move(before);
    }
  }
  reached_ = grading.level;
  return grading.solved;
}

int Setter::OpenCell(const std::vector<Digits>& candidates) {
  Best<int> best;
  for (int cell = 0; cell < draft_.CellCount(); ++cell) {
    if (CountBits(candidates[cell]) < 2) continue;
    const int twin = givensInTwins_ ? Twin(draft_.grid, cell) : cell;
    const int open = CountBits(candidates[cell]) + CountBits(candidates[twin]);
    best.Offer(cell, 16 * open + random_.Below(96) - (avoided_[cell] || avoided_[twin] ? 1000 : 0));
  }
  return best.item.value();
}

void Setter::Give(int cell, bool given) {
  for (const int one : {cell, givensInTwins_ ? Twin(draft_.grid, cell) : cell}) {
    draft_.givens[one] = given ? draft_.solution[one] : 0;
  }
}

void Setter::Thin() {
  // An easy puzzle keeps some clues to spare, so that there is more than one way on.
  const bool spares = level_ <= Level::Easy && mix_.Size() <= 1;
  if (!spares || (mix_ & gridVariants) != mix_) RemoveGivens();
  if (IsAllCaged()) {
    JoinCagesToLevel();
  } else if (!spares) {
    RemoveClues({Variant::Killer, Variant::Kropki, Variant::Xv},
                level_ == Level::Medium && mix_.Size() == 1);
    if (ceiling_ == level_) RemoveClues(keptVariants, true);
  }
}

void Setter::RemoveGivens() {
  Cells kept;
  for (const int cell : given_) {
    Give(cell, false);
    if (Passes()) continue;
    Give(cell, true);
    kept.push_back(cell);
  }
  given_ = std::move(kept);
}

void Setter::RemoveClues(Mix variants, bool toLevelOnly) {
  if ((variants & mix_).Size() == 0) return;
  random_.Shuffle(draft_.clues);
  // The last go first, and those are the clues that lie on a line.
  std::ranges::stable_partition(draft_.clues, [&](const Clue& clue) {
    return std::ranges::none_of(clue.constraints[0].cells,
                                [&](int cell) { return avoided_[cell]; });
  });
  for (std::size_t at = draft_.clues.size(); at-- > 0 && !(toLevelOnly && IsHardEnough());) {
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
  if (IsHardEnough()) return;
  for (const int cell : Shuffled(draft_.CellCount() / 2, random_)) {
    const Neighbours around(draft_.grid, cell);
    std::vector<Clue> before = draft_.clues;
    if (!JoinCages(draft_, cell, around[random_.Below(around.Count())])) continue;
    Recoach();
    if (!Passes()) draft_.clues = std::move(before);
    if (IsHardEnough()) break;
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
    return HasSecondSolution(without, Puzzle{without.grid, without.givens}.Candidates(), cancel_);
  });
}

}  // namespace qd::sudoku::variants::setting
