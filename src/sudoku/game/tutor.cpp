#include "sudoku/game/tutor.h"

#include "common/translate.h"

namespace qd::sudoku {

Tutor::Tutor(Game& game)
    : game_(game), subscription_(game.SubscribeToStatus([this] {
        if (revision_ != game_.Revision()) Dismiss();
      })) {}

void Tutor::Ask() {
  if (!game_.Active() || Searching()) return;
  if (hint_) {
    if (HasMore()) ++stage_;
    return;
  }
  revision_ = game_.Revision();
  const GameRecord& record = game_.Record();
  const bool inLesson = !record.technique.empty() && game_.GetBoard() == record.start;
  wanted_ = {record.puzzle, game_.GetBoard(), inLesson ? record.technique : ""};
}

void Tutor::Take(Hint hint) {
  if (!std::exchange(wanted_, std::nullopt)) return;
  hint_ = std::move(hint);
  game_.CountHint();
}

void Tutor::Dismiss() {
  wanted_.reset();
  hint_.reset();
  stage_ = 0;
}

std::string Tutor::ApplyLabel() const {
  if (Shown() == nullptr || hint_->kind == Hint::Kind::Stuck) return "";
  if (hint_->kind == Hint::Kind::WrongValue) return Tr("Undo since error");
  if (HasMore()) return "";
  return hint_->kind == Hint::Kind::MissingNote ? Tr("Put the notes back") : Tr("Apply");
}

std::span<const SpotLink> Tutor::Links() const {
  if (Shown() == nullptr || HasMore()) return {};
  return hint_->step.links;
}

}  // namespace qd::sudoku
