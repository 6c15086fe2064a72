#pragma once

#include <vector>

#include "app/core/presenter.h"
#include "store/save.h"
#include "store/score_book.h"

namespace qd::app {

/// The daily puzzles, a month at a time.
class Calendar final : public Presenter {
 public:
  using Presenter::Presenter;

  /// The first day that has puzzles: 1 January 2026.
  static constexpr Date firstDay{20454};

  /// Goes to a day, or to the nearest that has puzzles.
  void Select(Date date);
  Date Selected() const { return selected_; }
  /// Plays one of that day's puzzles, by its index; without one, the first that is not solved.
  void Play(std::optional<std::size_t> puzzle);

  void Enter() override;
  Page Present() const override;

 private:
  std::vector<bool> SolvedOn(Date date) const;
  int FirstUnsolved() const;
  std::string StandingOf(std::size_t puzzle, bool solved) const;
  CalendarDay PresentDay(Date date) const;

  Date selected_;
  /// In the selected day's month.
  std::vector<store::SolvedDaily> solved_;
  std::vector<Date> variantsSolved_;
  std::vector<store::Save> unfinished_;
  int streak_ = 0;
};

/// A day that has puzzles. Throws std::invalid_argument, with the reason, for any other text.
Date ReadDay(const Core& core, std::string_view text);

/// How the player stands with today's puzzles, in a few words.
std::string DailyText(const Core& core);

}  // namespace qd::app
