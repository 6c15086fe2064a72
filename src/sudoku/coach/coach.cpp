#include "sudoku/coach/coach.h"

#include <algorithm>
#include <map>
#include <utility>

#include "sudoku/coach/finder.h"
#include "sudoku/solver/solver.h"

namespace qd::sudoku {
namespace {

/// The Explainer scale puts some patterns below the naked single, and some forcing chains below the
/// named chains that say the same more briefly. A player is better served in this order.
enum class Tier : std::uint8_t { Singles, Patterns, Forcing };

Tier TierOf(const Technique& technique) {
  if (technique.family == Family::Singles) return Tier::Singles;
  return technique.family == Family::Forcing ? Tier::Forcing : Tier::Patterns;
}

/// Finding::ToStep or Finding::ToBareStep.
using MakeStep = Step (Finding::*)(const Technique&) const;

/// Keeps the smallest finding, and among equals the one that achieves most.
class EasiestStep {
 public:
  explicit EasiestStep(MakeStep make = &Finding::ToStep) : make_(make) {}

  void Search(const CandidateState& state, const Technique& technique, Scope scope,
              CancelToken cancel) {
    cancel.ThrowIfRequested();
    const auto take = [&](const Finding& finding) {
      const int gain = finding.effect.placements.Size() * cellCount +  //
                       finding.effect.eliminations.Size();
      const std::pair cost(finding.size, -gain);
      if (!step_ || cost < cost_) {
        step_ = (finding.*make_)(technique);
        cost_ = cost;
      }
      return finding.size == 0;
    };
    technique.find(state, Sink(take, scope, cancel));
  }

  /// Techniques of one family and rating compete by size; otherwise the table's order decides.
  bool MayYieldTo(const Technique& technique) const {
    return !step_ || (cost_.first > 0 && technique.family == step_->technique->family &&
                      technique.rating == step_->technique->rating);
  }

  /// Whether nothing that is still to be searched can be easier.
  bool IsSettled() const { return step_ && cost_.first == 0; }

  std::optional<Step> Take() { return std::move(step_); }

 private:
  MakeStep make_;
  std::optional<Step> step_;
  std::pair<int, int> cost_;
};

Uniqueness UniquenessOf(const Position& position) {
  return Solve(position.givens).count == Solutions::One ? Uniqueness::Proven : Uniqueness::Unknown;
}

bool Applies(const Technique& technique, const Position& position) {
  return !IsSpoilt(position) &&
         (!technique.NeedsUniqueness() || UniquenessOf(position) == Uniqueness::Proven);
}

/// `isUnique` is asked only on reaching a technique that needs it, since it may cost a search.
std::optional<Step> EasiestOfAll(const CandidateState& state, Callback<bool()> isUnique,
                                 CancelToken cancel, MakeStep make = &Finding::ToStep) {
  if (state.IsFull()) return std::nullopt;
  for (const Tier tier : {Tier::Singles, Tier::Patterns, Tier::Forcing}) {
    EasiestStep easiest(make);
    for (const Technique& technique : AllTechniques()) {
      if (TierOf(technique) != tier || technique.onRequest) continue;
      if (!easiest.MayYieldTo(technique) || (technique.NeedsUniqueness() && !isUnique())) continue;
      easiest.Search(state, technique, Scope::Next, cancel);
      if (easiest.IsSettled()) break;
    }
    if (std::optional<Step> step = easiest.Take()) return step;
  }
  return std::nullopt;
}

}  // namespace

bool IsSpoilt(const Position& position) {
  const Answer answer = Solve(position.Values());
  if (answer.count == Solutions::None) return true;
  const CandidateState state(position);
  for (const Cell cell : state.Blanks()) {
    if (state.Digits(cell).Empty()) return true;
    if (answer.count == Solutions::One && !state.Has({cell, answer.solution[cell]})) return true;
  }
  return false;
}

std::optional<Step> NextStep(const CandidateState& state, Uniqueness uniqueness,
                             CancelToken cancel) {
  return EasiestOfAll(state, [&] { return uniqueness == Uniqueness::Proven; }, cancel);
}

std::optional<Step> NextBareStep(const CandidateState& state, Uniqueness uniqueness,
                                 CancelToken cancel) {
  const auto isUnique = [&] { return uniqueness == Uniqueness::Proven; };
  return EasiestOfAll(state, isUnique, cancel, &Finding::ToBareStep);
}

std::optional<Step> NextStep(const CandidateState& state, const Technique& technique,
                             CancelToken cancel) {
  EasiestStep easiest;
  easiest.Search(state, technique, Scope::Easiest, cancel);
  return easiest.Take();
}

std::optional<Step> NextStep(const Position& position, CancelToken cancel) {
  if (IsSpoilt(position)) return std::nullopt;
  std::optional<Uniqueness> uniqueness;
  const auto isUnique = [&] {
    if (!uniqueness) uniqueness = UniquenessOf(position);
    return uniqueness == Uniqueness::Proven;
  };
  return EasiestOfAll(CandidateState(position), isUnique, cancel);
}

std::optional<Step> NextStep(const Position& position, const Technique& technique,
                             CancelToken cancel) {
  if (!Applies(technique, position)) return std::nullopt;
  return NextStep(CandidateState(position), technique, cancel);
}

std::vector<Step> AllSteps(const Position& position, const Technique& technique,
                           CancelToken cancel) {
  if (!Applies(technique, position)) return {};
  cancel.ThrowIfRequested();
  struct Entry {
    int size;
    std::size_t index;

    auto operator<=>(const Entry&) const = default;
  };
  std::map<Effect, Entry> entries;
  std::vector<Step> found;
  const auto take = [&](const Finding& finding) {
    const auto [place, isNew] =
        entries.try_emplace(finding.effect, Entry{finding.size, found.size()});
    if (isNew) {
      found.push_back(finding.ToStep(technique));
    } else if (finding.size < place->second.size) {
      place->second.size = finding.size;
      found[place->second.index] = finding.ToStep(technique);
    }
    return false;
  };
  technique.find(CandidateState(position), Sink(take, Scope::All, cancel));

  std::vector<Entry> order;
  for (const auto& [effect, entry] : entries) order.push_back(entry);
  std::sort(order.begin(), order.end());
  std::vector<Step> steps;
  for (const Entry entry : order) steps.push_back(std::move(found[entry.index]));
  return steps;
}

std::vector<Step> Explain(const Position& position, CancelToken cancel) {
  if (IsSpoilt(position)) return {};
  const Uniqueness uniqueness = UniquenessOf(position);
  CandidateState state(position);
  std::vector<Step> steps;
  while (std::optional<Step> step = NextStep(state, uniqueness, cancel)) {
    state.Apply(*step);
    steps.push_back(std::move(*step));
  }
  return steps;
}

}  // namespace qd::sudoku
