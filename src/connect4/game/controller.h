#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>

#include "common/task.h"
#include "connect4/engine/engine.h"
#include "connect4/game/game.h"

namespace qd::connect4 {

/// Runs the engine for a game, off the interface's thread: the computer's moves, hints, the
/// verdicts above the columns and the review. A change of the board cancels what no longer applies.
class Controller {
 public:
  /// What the engine is busy with.
  enum class Work : std::uint8_t { None, Move, Hint, Review, Verdicts };

  /// After `wake`, the front end calls Poll on its own thread, as soon as it likes.
  explicit Controller(Game& game, Wake wake = {}, EngineOptions options = {});

  /// Takes in what the engine has found, and plays the computer's move if it is ready. Returns
  /// whether there is something new to show.
  bool Poll();
  /// Blocks until the engine has nothing left to do.
  void Wait();
  Work Working() const { return task_.Busy() ? work_ : Work::None; }

  /// Asks for a hint, if a person is to move.
  void RequestHint();
  /// The hint for this position, once it is found.
  const std::optional<Hint>& GetHint() const { return hint_; }

  /// Turns the verdicts on or off. They are found whenever a person is to move.
  void ShowVerdicts(bool shown);
  bool VerdictsShown() const { return verdictsShown_; }
  /// One for each column, as far as they are known yet.
  const Analysis& Verdicts() const { return verdicts_; }

  /// Asks for a review of the moves that stand, if there are any.
  void StartReview();
  /// Leaves or cancels the review.
  void EndReview();
  bool Reviewing() const { return reviewing_; }
  /// How many of the moves are graded so far.
  int ReviewedMoves() const { return reviewedMoves_; }
  /// The review, once it is complete.
  const std::optional<Review>& GetReview() const { return review_; }
  /// Shows the position after that many moves; a number out of range stops at the nearer end.
  void StepTo(int moves);
  /// The board to draw: the game's, or the review's step of it. RetryPoint plays on from it.
  const Board& ShownBoard() const { return reviewing_ ? reviewBoard_ : game_.GetBoard(); }
  /// Where the hint points, or in a review the column that would have been better.
  std::optional<Slot> AdvisedSlot() const;

 private:
  /// The end of a piece of work, which runs on the interface's thread.
  using Finish = std::function<void()>;

  void OnBoardChanged();
  void Reschedule();
  Work NextWork() const;
  Finish Do(Work work, const Board& board, const Setup& setup, CancelToken cancel);
  void Nudge() const;

  Game& game_;
  Wake wake_;
  Engine engine_;
  Work work_ = Work::None;
  bool hintWanted_ = false;
  std::optional<Hint> hint_;
  bool verdictsShown_ = false;
  bool analysed_ = false;
  Analysis verdicts_;
  std::mutex arrivingMutex_;
  Analysis arriving_;
  bool reviewing_ = false;
  int reviewedMoves_ = 0;
  std::atomic<int> arrivingReviewed_ = 0;
  std::optional<Review> review_;
  Board reviewBoard_;
  Subscription subscription_;
  // Last, so that the worker stops before anything that it uses goes.
  Task<Finish> task_;
};

}  // namespace qd::connect4
