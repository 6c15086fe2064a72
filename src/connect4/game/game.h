#pragma once

#include <functional>
#include <memory>
#include <string>

#include "common/journal.h"
#include "common/subscription.h"
#include "connect4/game/record.h"

namespace qd::connect4 {

/// A game of Connect Four in play: whose turn it is, and undo. A change goes to the journal first,
/// and then to the observers.
class Game {
 public:
  /// Puts the present game away and plays this one, new or resumed. Observers stay subscribed.
  void Start(GameRecord record, std::unique_ptr<Journal<GameRecord>> journal = nullptr);
  /// Calls back whenever the board has changed.
  Subscription Subscribe(std::function<void()> callback);

  /// A person's move, in a column from 0. Throws IllegalMove, and keeps the turn, if it is refused.
  void Play(int column);
  /// The computer's move.
  void PlayForComputer(int column);
  /// Takes back a person's latest move, with the computer's reply. False if there is none.
  bool Undo();
  /// Makes them again, or returns false.
  bool Redo();
  /// Adds to the number of hints used.
  void CountHint();

  bool Started() const { return started_; }
  bool ComputerToMove() const;
  bool PersonToMove() const { return started_ && !board_.IsOver() && !ComputerToMove(); }
  bool CanUndo() const;
  bool CanRedo() const { return record_.history.CanRedo(); }
  /// Such as "Your move (Red).", "Yellow wins. The computer took this one." or "Draw. ...".
  std::string StatusText() const;
  const Board& GetBoard() const { return board_; }
  const Setup& GetSetup() const { return record_.setup; }
  const GameRecord& Record() const { return record_; }
  /// The key under which it is saved; empty without a journal.
  std::string Id() const { return journal_ ? journal_->Id() : ""; }

 private:
  void Drop(int column);
  void Changed(std::size_t unchangedMoves);
  void Notify() const;

  GameRecord record_;
  Board board_;
  std::unique_ptr<Journal<GameRecord>> journal_;
  Subscribers<std::function<void()>> callbacks_;
  bool started_ = false;
};

}  // namespace qd::connect4
