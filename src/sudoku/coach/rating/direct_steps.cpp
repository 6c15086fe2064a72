#include "sudoku/coach/rating/explainer_steps.h"
#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/intersections.h"
#include "sudoku/coach/techniques/subsets.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

/// The house in which a step that makes eliminations has its pattern.
House HomeOf(const Finding& finding) {
  Step step{.eliminations = finding.effect.eliminations.List()};
  finding.describe(step);
  return step.houses.front();
}

/// Offers the single that a finding leaves in a house, if `counts` accepts that house for the
/// house of the finding's pattern.
bool OfferSingle(const CandidateState& state, const Sink& sink, const Finding& finding, House house,
                 int digit, bool (*counts)(House house, House home)) {
  const CellSet places = state.Cells(digit, house);
  const CellSet left = places - finding.effect.eliminations[digit];
  if (left == places || !left.IsSingle() || !counts(house, HomeOf(finding))) return false;
  const CandidateSet single(left, digit);
  return sink.Offer({.placements = single}, 0, [&](Step& step) {
    step.eliminations = finding.effect.eliminations.List();
    finding.describe(step);
    // The eliminations are only a passing thought.
    step.eliminations.clear();
    Draw(step, single, Role::On);
    Draw(step, CandidateSet(places - left, digit), Role::Off);
    Say(step, {Tr("That leaves {cell} as the only place for {digit} in {house}.",
                  Arg("cell", Names(left)), Arg("digit", digit), Arg("house", house.InWords()))});
  });
}

/// Turns the findings of `find` into the singles that they leave.
bool FindDirect(const CandidateState& state, const Sink& sink, Callback<bool(const Sink&)> find,
                bool (*counts)(House house, House home)) {
  const auto take = [&](const Finding& finding) {
    for (const int digit : finding.effect.eliminations.Digits()) {
      for (const House house : boxesFirst) {
        if (OfferSingle(state, sink, finding, house, digit, counts)) return true;
      }
    }
    return false;
  };
  return find(Sink(take, Scope::All, sink.Cancel()));
}

bool AreAlike(House house, House home) { return house.Kind() == home.Kind(); }
bool AreSame(House house, House home) { return house == home; }

}  // namespace

bool FindDirectPointing(const CandidateState& state, const Sink& sink) {
  const auto find = [&](const Sink& inner) { return FindPointing(state, inner); };
  return FindDirect(state, sink, find, AreAlike);
}

bool FindDirectClaiming(const CandidateState& state, const Sink& sink) {
  const auto find = [&](const Sink& inner) { return FindClaiming(state, inner); };
  return FindDirect(state, sink, find, AreAlike);
}

bool FindDirectHiddenSubset(const CandidateState& state, const Sink& sink, int size) {
  const auto find = [&](const Sink& inner) { return FindHiddenSubset(state, inner, size); };
  return FindDirect(state, sink, find, AreSame);
}

}  // namespace qd::sudoku
