#pragma once

#include <optional>
#include <span>
#include <string>

#include "sudoku/game/game.h"
#include "sudoku/game/hint.h"

namespace qd::sudoku {

/// The hint of a game: asks for it, reveals it stage by stage, and drops it when the board changes.
/// It is steered through Controller, and runs no search itself.
class Tutor {
 public:
  explicit Tutor(Game& game);

  /// Asks for a hint, or goes on to the next stage of the one on show.
  void Ask();
  /// Takes in the answer to Wanted.
  void Take(Hint hint);
  /// Takes back the request, or the hint.
  void Dismiss();

  /// What waits for FindHint.
  const std::optional<HintRequest>& Wanted() const { return wanted_; }
  bool Searching() const { return wanted_.has_value(); }
  /// The hint on show, or null.
  const Hint* Shown() const { return IsCurrent() && !game_.Paused() ? &*hint_ : nullptr; }
  /// The stage on show, from 0.
  std::size_t Stage() const { return stage_; }
  /// Whether Ask would reveal more of the hint on show.
  bool HasMore() const { return Shown() != nullptr && stage_ + 1 < hint_->stages.size(); }
  /// The words of the stage on show; they may run over several lines.
  std::string Text() const { return Shown() != nullptr ? hint_->stages[stage_] : ""; }
  /// The caption of the button that acts on the hint; empty while there is nothing to apply.
  std::string ApplyLabel() const;
  /// The arrows to draw. They cross cells that do not change, so repaint all when they do.
  std::span<const SpotLink> Links() const;
  /// What the cells show of the hint.
  HintLook Drawing() const { return IsCurrent() ? hint_->LookAt(stage_) : HintLook(); }

 private:
  bool IsCurrent() const { return hint_ && revision_ == game_.Revision(); }

  Game& game_;
  std::optional<Hint> hint_;
  std::size_t stage_ = 0;
  std::int64_t revision_ = 0;
  std::optional<HintRequest> wanted_;
  Subscription subscription_;
};

}  // namespace qd::sudoku
