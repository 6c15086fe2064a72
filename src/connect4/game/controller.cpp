#include "connect4/game/controller.h"

#include <algorithm>

#include "connect4/coach/proof_marks.h"

namespace qd::connect4 {

Controller::Controller(Game& game)
    : game_(game), subscription_(game.Subscribe([this] { OnBoardChanged(); })) {
  OnBoardChanged();
}

void Controller::Hear(const EngineNews& news) {
  reviewedMoves_ = std::max(reviewedMoves_, news.reviewedMoves);
  if (!news.verdicts.empty()) verdicts_ = news.verdicts;
  if (news.hint) hint_ = news.hint;
  if (news.review) review_ = news.review;
}

void Controller::Take(EngineAnswer answer) {
  if (const int* column = std::get_if<int>(&answer)) return game_.PlayForComputer(*column);
  if (ReasonedHint* hint = std::get_if<ReasonedHint>(&answer)) {
    hint_ = hint->hint;
    hintComment_ = std::move(hint->comment);
  }
  if (GameComments* review = std::get_if<GameComments>(&answer)) {
    reviewComplete_ = true;
    reviewedMoves_ = static_cast<int>(review->moves.size());
    review_ = std::move(*review);
  }
  if (Analysis* verdicts = std::get_if<Analysis>(&answer)) {
    verdicts_ = std::move(*verdicts);
    analysed_ = true;
  }
  Reschedule();
}

void Controller::Reword() {
  using Kind = EngineRequest::Kind;
  hintComment_.reset();
  reviewComplete_ = false;
  if (wanted_ && (wanted_->kind == Kind::Hint || wanted_->kind == Kind::Review)) wanted_.reset();
  Reschedule();
}

void Controller::RequestHint() {
  if (!game_.PersonToMove() || reviewing_ || hintWanted_) return;
  hintWanted_ = true;
  game_.CountHint();
  Reschedule();
}

void Controller::ShowVerdicts(bool shown) {
  verdictsShown_ = shown;
  Reschedule();
}

void Controller::ShowThreats(bool shown) {
  threatsShown_ = shown;
  Reschedule();
}

void Controller::StartReview() {
  if (reviewing_ || game_.GetBoard().DiscCount() == 0) return;
  reviewing_ = true;
  reviewBoard_ = game_.GetBoard();
  if (!reviewBoard_.IsOver() && !review_) game_.CountHint();
  Reschedule();
}

void Controller::EndReview() {
  reviewing_ = false;
  Reschedule();
}

void Controller::StepTo(int moves) {
  reviewBoard_ = game_.GetBoard();
  while (reviewBoard_.DiscCount() > std::max(moves, 0)) reviewBoard_.TakeBack();
}

std::optional<Slot> Controller::AdvisedSlot() const {
  const Board& board = ShownBoard();
  std::optional<int> column;
  if (!reviewing_ && hint_) column = hint_->column;
  if (reviewing_ && review_ && board.DiscCount() > 0) {
    column = review_->review.moves[board.DiscCount() - 1].better;
  }
  if (!column || !board.HasRoom(*column)) return std::nullopt;
  return Slot{*column, board.Height(*column)};
}

const MoveComment* Controller::ShownMove() const {
  const int discs = ShownBoard().DiscCount();
  return reviewing_ && review_ && discs > 0 ? &review_->moves[discs - 1] : nullptr;
}

Marks Controller::ShownMarks() const {
  Marks marks;
  if (!reviewing_ && hintComment_) marks = hintComment_->marks;
  if (const MoveComment* move = ShownMove()) marks = move->comment.marks;
  if (!threatsShown_) return marks;
  Board board = ShownBoard();
  if (marks.crossed) board.TakeBack();
  return WithThreats(std::move(marks), board);
}

void Controller::OnBoardChanged() {
  wanted_.reset();
  ++requestNumber_;
  hintWanted_ = analysed_ = reviewing_ = reviewComplete_ = threatsCounted_ = false;
  hint_.reset();
  hintComment_.reset();
  review_.reset();
  reviewedMoves_ = 0;
  verdicts_ = Analysis(game_.GetSetup().shape.width);
  Reschedule();
}

std::optional<EngineRequest::Kind> Controller::NextKind() const {
  using Kind = EngineRequest::Kind;
  if (reviewing_) return reviewComplete_ ? std::nullopt : std::optional(Kind::Review);
  if (game_.ComputerToMove()) return Kind::Move;
  if (hintWanted_ && !hintComment_) return Kind::Hint;
  if (verdictsShown_ && !analysed_ && game_.PersonToMove()) return Kind::Verdicts;
  return std::nullopt;
}

void Controller::Reschedule() {
  if (threatsShown_ && !threatsCounted_ && !reviewing_ && game_.PersonToMove()) {
    threatsCounted_ = true;
    game_.CountHint();
  }
  const std::optional<EngineRequest::Kind> next = NextKind();
  if (wanted_ ? next == wanted_->kind : !next) return;
  wanted_.reset();
  ++requestNumber_;
  if (!next) return;
  if (next == EngineRequest::Kind::Verdicts) game_.CountHint();
  const Setup& setup = game_.GetSetup();
  wanted_ = {*next, game_.GetBoard(), setup.level, setup.seed, setup.Names()};
}

}  // namespace qd::connect4
