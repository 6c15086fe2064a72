#include "sudoku/generator/route.h"

#include <algorithm>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/finder.h"
#include "sudoku/coach/rating/rating.h"

namespace qd::sudoku {

Fit BestFit(const Technique& technique) {
  const bool isEasiest = &technique == &AllTechniques().front();
  return isEasiest || (technique.onRequest && !IsRated(technique)) ? Fit::Next : Fit::Hardest;
}

bool RatingNames(const Grid& puzzle, const Technique& technique, CancelToken cancel) {
  const std::optional<Rating> rating =
      RateUpTo(puzzle, std::max(LevelOf(technique), Level::Easy), cancel);
  return rating && rating->hardest == &technique;
}

Route::Route(const Grid& puzzle, Level ceiling, CancelToken cancel)
    : puzzle_(puzzle), cancel_(cancel) {
  CandidateState state(puzzle);
  while (const std::optional<Step> step = NextBareStep(state, Uniqueness::Proven, cancel)) {
    legs_.push_back({state, step->technique});
    if (LevelOf(*step->technique) > ceiling) break;
    state.Apply(*step);
  }
}

Level Route::HardestLevel() const {
  Level level = Level::Beginner;
  for (const Leg& leg : legs_) level = std::max(level, LevelOf(*leg.technique));
  return level;
}

const Technique* Route::Hardest() const {
  const auto leg =
      std::ranges::max_element(legs_, {}, [](const Leg& each) { return each.technique->rating; });
  return leg == legs_.end() ? nullptr : leg->technique;
}

Showing Route::Show(const Technique& technique, Fit least) const {
  for (const Leg& leg : legs_) {
    // Hints pass over a technique that is on request, so it is next where theirs is no easier.
    const bool isNext = technique.onRequest ? leg.technique->rating >= technique.rating &&
                                                  HasStep(technique, leg.before)
                                            : leg.technique == &technique;
    if (isNext) return {IsHardest(technique) ? Fit::Hardest : Fit::Next, &leg.before};
  }
  if (least > Fit::Beside) return {};
  // The harder the hint beside it, the fewer easier steps there are to distract from it.
  std::vector<const Leg*> stuck;
  for (const Leg& leg : legs_) {
    if (LevelOf(*leg.technique) >= (least == Fit::Beside ? Level::Hard : Level::Medium)) {
      stuck.push_back(&leg);
    }
  }
  std::stable_sort(stuck.begin(), stuck.end(), [](const Leg* one, const Leg* other) {
    return one->technique->rating > other->technique->rating;
  });
  for (const Leg* leg : stuck) {
    if (!HasStep(technique, leg->before)) continue;
    return {LevelOf(*leg->technique) >= Level::Hard ? Fit::Beside : Fit::Crowded, &leg->before};
  }
  return {};
}

bool Route::HasStep(const Technique& technique, const CandidateState& board) const {
  const auto stop = [](const Finding&) { return true; };
  return technique.find(board, Sink(stop, Scope::Next, cancel_));
}

bool Route::IsHardest(const Technique& technique) const {
  if (BestFit(technique) != Fit::Hardest) return false;
  if (technique.onRequest) return RatingNames(puzzle_, technique, cancel_);
  const auto isHarder = [&](const Leg& leg) { return leg.technique->rating > technique.rating; };
  return std::none_of(legs_.begin(), legs_.end(), isHarder) &&
         (!IsRated(technique) || RatingNames(puzzle_, technique, cancel_));
}

}  // namespace qd::sudoku
