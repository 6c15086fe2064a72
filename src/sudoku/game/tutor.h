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

  /// What a search needs to know of the game as it stands. It finds the last entry itself.
  HintRequest Request(Attention attention = {}) const;
  /// Asks for a hint, or goes on to the next stage of the one on show, and then to its next reason.
  void Ask(const Attention& attention);
  /// Takes in the answer to Wanted.
  void Take(Hint hint);
  /// Shows the last stage of a hint that has been counted already.
  void Present(Hint hint);
  /// Dwells on one of the last stage's reasons, from 1, or with 0 shows the whole step.
  void GoToReason(std::size_t reason);
  /// Lights a cell that the words name, until they change.
  void Point(const SpotSet& cells) { pointed_ = cells; }
  /// Takes back the request, or the hint.
  void Dismiss();

  /// What waits for FindHint.
  const std::optional<HintRequest>& Wanted() const { return wanted_; }
  bool Searching() const { return wanted_.has_value(); }
  /// The hint on show, or null.
  const Hint* Shown() const { return IsCurrent() && !game_.Paused() ? &*hint_ : nullptr; }
  /// The stage on show, from 0.
  std::size_t Stage() const { return stage_; }
  /// The reason on show, from 1, or 0; and how many there are to go through at this stage.
  std::size_t Reason() const { return reason_; }
  std::size_t Reasons() const {
    return Shown() != nullptr && !HasMore() ? hint_->step.reasons.size() : 0;
  }
  /// Whether the hint on show has a further stage.
  bool HasMore() const { return Shown() != nullptr && stage_ + 1 < hint_->stages.size(); }
  /// The words of the stage on show; they may run over several lines.
  std::string Text() const { return Shown() != nullptr ? hint_->stages[stage_] : ""; }
  /// The caption of the button that acts on the hint; empty while there is nothing to apply.
  std::string ApplyLabel() const;
  /// The arrows to draw. They cross cells that do not change, so repaint all when they do.
  std::span<const SpotLink> Links() const;
  /// What the cells show of the hint.
  HintLook Drawing() const { return IsCurrent() ? hint_->LookAt(stage_, reason_) : HintLook(); }
  SpotSet Pointed() const { return IsCurrent() ? pointed_ : SpotSet(); }

 private:
  bool IsCurrent() const { return hint_ && revision_ == game_.Revision(); }

  Game& game_;
  std::optional<Hint> hint_;
  std::size_t stage_ = 0;
  std::size_t reason_ = 0;
  SpotSet pointed_;
  std::int64_t revision_ = 0;
  std::optional<HintRequest> wanted_;
  Subscription subscription_;
};

}  // namespace qd::sudoku
