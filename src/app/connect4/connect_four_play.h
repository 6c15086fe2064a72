#pragma once

#include <string>

#include "app/core/presenter.h"
#include "connect4/game/controller.h"

namespace qd::app {

/// The game of Connect Four in play, or under review.
class ConnectFourPlay final : public Presenter {
 public:
  explicit ConnectFourPlay(Core& core);

  /// These put the present game away, and go to the board. Two of them throw as the store does.
  void Begin(connect4::GameRecord record);
  void Resume(const std::string& id);
  /// Opens a finished game at its review, whose end leads back to where the player was.
  void Review(const std::string& id);
  /// A new game with the same choices, from a position. An empty one is just a new game.
  void PlayFrom(const connect4::Board& position);

  /// Drops a disc in a column from 0. Throws IllegalMove.
  void Drop(int column);
  void Aim(int column);
  int Aimed() const { return aim_; }
  /// A digit key: it drops a disc, or on a wide board aims at the column being typed.
  void TypeDigit(int digit);
  void AskHint();
  void EndReview();

  connect4::Game& GetGame() { return game_; }
  const connect4::Game& GetGame() const { return game_; }
  connect4::Controller& GetController() { return controller_; }
  const connect4::Controller& GetController() const { return controller_; }

  void Leave() override;
  void GoBack() override;
  void Settle() override;
  void Reword() override { controller_.Reword(); }
  Page Present() const override;

 private:
  void PutHelpAway();
  void Arrive();
  void FollowController();
  bool Wide() const { return game_.GetSetup().shape.width > 9; }
  std::string Advice(const ConnectFourPage& page) const;

  connect4::Game game_;
  connect4::Controller controller_;
  int generation_ = 0;
  /// The number of the controller's request that was last given to a job.
  int request_ = 0;
  int aim_ = 0;
  /// The number of the column that is being typed, on a wide board.
  int typed_ = 0;
  bool aimedAtHint_ = false;
  bool visiting_ = false;
};

}  // namespace qd::app
