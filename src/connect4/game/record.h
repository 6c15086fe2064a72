#pragma once

#include <cstdint>
#include <optional>

#include "common/history.h"
#include "connect4/board/board.h"
#include "connect4/board/colour.h"
#include "connect4/board/level.h"
#include "connect4/engine/verdict.h"

namespace qd::connect4 {

/// What the player chooses before a game.
struct Setup {
  Shape shape;
  /// The player's colour; between two people, that of the one who starts.
  Colour colour = Colour::Red;
  bool twoPlayers = false;
  bool computerStarts = false;
  Level level = Level::Medium;
  /// For the computer's choices among equal moves.
  std::uint64_t seed = 0;

  bool IsComputer(Token player) const;
  Colour ColourOf(Token player) const;
  /// "Red" and "Yellow", in the order of play.
  PlayerNames Names() const;
  /// Their English initials, for a board in text.
  Symbols Initials() const;

  bool operator==(const Setup&) const = default;
};

/// How a game ended.
struct Result {
  /// Token::None for a draw.
  Token winner = Token::None;
  /// Whether there had been a hint or an undo.
  bool helped = false;

  bool operator==(const Result&) const = default;
};

/// Everything about a game of Connect Four that is saved.
struct GameRecord {
  Setup setup;
  /// The columns played, from 0.
  History<int> history;
  /// Hints asked for, and positions in which the verdicts or the threats were shown.
  int hints = 0;
  int undos = 0;
  /// It began from a position, so it stays out of the player's record.
  bool practice = false;
  /// How it first ended. Undo does not take that back.
  std::optional<Result> result;

  /// The board after the moves that stand. Throws IllegalMove if they are not a game.
  Board Replay() const;

  bool operator==(const GameRecord&) const = default;
};

/// A game that goes on from a position, pasted or picked in a review, with the player to move.
/// The players keep their colours' places, so the player may change colour. An empty board is
/// just a new game.
GameRecord GameFrom(const Board& position, Setup setup);

/// Where to play on from a move of a review: the player's latest turn, so that they keep their
/// side, and a move of their own can be tried again.
Board RetryPoint(Board shown, const Setup& setup);

}  // namespace qd::connect4
