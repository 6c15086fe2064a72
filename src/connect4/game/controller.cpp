#include "connect4/game/controller.h"

#include <algorithm>

namespace qd::connect4 {

Controller::Controller(Game& game, Wake wake, EngineOptions options)
    : game_(game),
      wake_(std::move(wake)),
      engine_(std::move(options)),
      subscription_(game.Subscribe([this] { OnBoardChanged(); })),
      task_(wake_) {
  OnBoardChanged();
}

bool Controller::Poll() {
  const std::optional<Finish> finish = task_.Take();
  const int reviewed = arrivingReviewed_;
  bool news = std::exchange(reviewedMoves_, reviewed) != reviewed;
  if (verdictsShown_) {
    const std::lock_guard lock(arrivingMutex_);
    news |= std::exchange(verdicts_, arriving_) != arriving_;
  }
  if (!finish) return news;
  (*finish)();
  Reschedule();
  return true;
}

void Controller::Wait() {
  while (task_.Busy()) {
    task_.Wait();
    Poll();
  }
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
  verdicts_.assign(verdicts_.size(), std::nullopt);
  if (shown && analysed_) verdicts_ = arriving_;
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
    column = review_->moves[board.DiscCount() - 1].better;
  }
  if (!column || !board.HasRoom(*column)) return std::nullopt;
  return Slot{*column, board.Height(*column)};
}

void Controller::OnBoardChanged() {
  task_.Cancel();
  hintWanted_ = analysed_ = reviewing_ = false;
  hint_.reset();
  review_.reset();
  arrivingReviewed_ = reviewedMoves_ = 0;
  verdicts_ = arriving_ = Analysis(game_.GetSetup().shape.width);
  Reschedule();
}

Controller::Work Controller::NextWork() const {
  if (reviewing_) return review_ ? Work::None : Work::Review;
  if (game_.ComputerToMove()) return Work::Move;
  if (hintWanted_ && !hint_) return Work::Hint;
  return verdictsShown_ && !analysed_ && game_.PersonToMove() ? Work::Verdicts : Work::None;
}

void Controller::Reschedule() {
  const Work next = NextWork();
  if (next == Working()) return;
  task_.Cancel();
  work_ = next;
  if (next == Work::None) return;
  if (next == Work::Verdicts) game_.CountHint();
  task_.Start([this, next, board = game_.GetBoard(), setup = game_.GetSetup()](CancelToken cancel) {
    return Do(next, board, setup, cancel);
  });
}

Controller::Finish Controller::Do(Work work, const Board& board, const Setup& setup,
                                  CancelToken cancel) {
  if (work == Work::Move) {
    const int column = engine_.ChooseMove(board, {setup.level, setup.seed}, cancel);
    return [this, column] { game_.PlayForComputer(column); };
  }
  if (work == Work::Hint) {
    return [this, hint = engine_.GiveHint(board, Seconds(1), cancel)] { hint_ = hint; };
  }
  if (work == Work::Review) {
    const auto onReviewed = [this](int done, int /*total*/) {
      arrivingReviewed_ = done;
      Nudge();
    };
    const Review review = engine_.ReviewGame(board, Seconds(1), onReviewed, cancel);
    return [this, review] { review_ = review; };
  }
  const auto onVerdict = [this](int column, const Verdict& verdict) {
    {
      const std::lock_guard lock(arrivingMutex_);
      arriving_[column] = verdict;
    }
    Nudge();
  };
  // A first glance leaves no column blank for long. Proofs then replace its estimates.
  const auto estimated = [](const auto& verdict) { return verdict && !verdict->exact; };
  if (std::ranges::any_of(engine_.Analyse(board, Seconds(0.6), onVerdict, cancel), estimated)) {
    engine_.Analyse(board, Seconds(5), onVerdict, cancel);
  }
  return [this] { analysed_ = true; };
}

void Controller::Nudge() const {
  if (wake_) wake_();
}

}  // namespace qd::connect4
