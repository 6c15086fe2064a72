#pragma once

#include <optional>

#include "connect4/game/engine_request.h"
#include "connect4/game/game.h"

namespace qd::connect4 {

/// Knows what a game needs of the engine, and keeps the answers: the computer's moves, hints, the
/// verdicts above the columns and the review. It runs no search itself.
class Controller {
 public:
  explicit Controller(Game& game);

  /// The one request that waits for its answer.
  const std::optional<EngineRequest>& Wanted() const { return wanted_; }
  /// Changes whenever that is another, and the answer to the last is no longer wanted.
  int RequestNumber() const { return requestNumber_; }
  /// These take in what the engine says to the request. The computer's move is played.
  void Hear(const EngineNews& news);
  void Take(EngineAnswer answer);

  /// Asks again for the words of the hint and the review, after a change of language.
  void Reword();

  /// Asks for a hint, if a person is to move.
  void RequestHint();
  /// The hint for this position, once it is found.
  const std::optional<Hint>& GetHint() const { return hint_; }
  /// Its words and marks, which come a little later.
  const std::optional<Comment>& HintComment() const { return hintComment_; }

  /// Turns the threats on or off. They count as help in each position where a person is to move.
  void ShowThreats(bool shown);
  bool ThreatsShown() const { return threatsShown_; }

  /// Turns the verdicts on or off. They are found whenever a person is to move.
  void ShowVerdicts(bool shown);
  bool VerdictsShown() const { return verdictsShown_; }
  /// One for each column, as far as they are known yet and are shown.
  Analysis Verdicts() const { return verdictsShown_ ? verdicts_ : Analysis(verdicts_.size()); }

  /// Asks for a review of the moves that stand, if there are any.
  void StartReview();
  /// Leaves or cancels the review.
  void EndReview();
  bool Reviewing() const { return reviewing_; }
  /// How many of the moves are graded so far.
  int ReviewedMoves() const { return reviewedMoves_; }
  /// The review, once every move is graded. Its reasons are there when nothing more is wanted.
  const std::optional<GameComments>& GetReview() const { return review_; }
  /// What it says of the latest disc on show, if anything.
  const MoveComment* ShownMove() const;
  /// Shows the position after that many moves; a number out of range stops at the nearer end.
  void StepTo(int moves);
  /// The board to draw: the game's, or the review's step of it. RetryPoint plays on from it.
  const Board& ShownBoard() const { return reviewing_ ? reviewBoard_ : game_.GetBoard(); }
  /// Where the hint points, or in a review the column that would have been better.
  std::optional<Slot> AdvisedSlot() const;
  /// The reason for the hint or for the move on show, and the threats if they are on. With a cross,
  /// they are for the board without its latest disc.
  Marks ShownMarks() const;

 private:
  void OnBoardChanged();
  void Reschedule();
  std::optional<EngineRequest::Kind> NextKind() const;

  Game& game_;
  std::optional<EngineRequest> wanted_;
  int requestNumber_ = 0;
  bool hintWanted_ = false;
  std::optional<Hint> hint_;
  std::optional<Comment> hintComment_;
  bool threatsShown_ = false;
  bool threatsCounted_ = false;
  bool verdictsShown_ = false;
  bool analysed_ = false;
  Analysis verdicts_;
  bool reviewing_ = false;
  int reviewedMoves_ = 0;
  std::optional<GameComments> review_;
  bool reviewComplete_ = false;
  Board reviewBoard_;
  Subscription subscription_;
};

}  // namespace qd::connect4
