#include "sudoku/game/tutor.h"

#include <algorithm>

#include "common/translate.h"
#include "sudoku/game/noting.h"

namespace qd::sudoku {

Tutor::Tutor(Game& game)
    : game_(game), subscription_(game.SubscribeToStatus([this] {
        if (revision_ != game_.Revision()) Dismiss();
      })) {}

HintRequest Tutor::Request(Attention attention) const {
  const GameRecord& record = game_.Record();
  for (std::size_t move = 0; move < record.history.Done(); ++move) {
    for (const SpotDigit written : record.history.Moves()[move].Digits()) {
      if (written.digit != 0) attention.lastEntry = written;
    }
  }
  const bool inLesson = game_.GetBoard() == record.start;
  return {record.puzzle, game_.GetBoard(), inLesson ? record.technique : "", NeverNoted(record),
          attention};
}

void Tutor::Ask(const Attention& attention) {
  if (!game_.Active() || Searching()) return;
  pointed_ = {};
  if (HasMore()) {
    ++stage_;
  } else if (hint_) {
    GoToReason(reason_ + 1);
  } else {
    revision_ = game_.Revision();
    wanted_ = Request(attention);
  }
}

void Tutor::Take(Hint hint) {
  if (!std::exchange(wanted_, std::nullopt)) return;
  hint_ = std::move(hint);
  game_.CountHint();
}

void Tutor::Present(Hint hint) {
  Dismiss();
  revision_ = game_.Revision();
  stage_ = hint.kind == Hint::Kind::Step ? hint.stages.size() - 1 : 0;
  hint_ = std::move(hint);
}

void Tutor::GoToReason(std::size_t reason) {
  reason_ = std::min(reason, Reasons());
  pointed_ = {};
}

void Tutor::Dismiss() {
  wanted_.reset();
  hint_.reset();
  stage_ = reason_ = 0;
  pointed_ = {};
}

std::string Tutor::ApplyLabel() const {
  if (Shown() == nullptr || hint_->kind == Hint::Kind::Stuck) return "";
  if (hint_->kind == Hint::Kind::WrongValue) return Tr("Undo since error");
  if (HasMore()) return "";
  return hint_->kind == Hint::Kind::MissingNote ? Tr("Put the notes back") : Tr("Apply");
}

std::span<const SpotLink> Tutor::Links() const {
  if (Shown() == nullptr || HasMore()) return {};
  return reason_ == 0 ? hint_->step.links : hint_->step.reasons[reason_ - 1].links;
}

}  // namespace qd::sudoku
