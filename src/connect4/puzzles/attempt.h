#pragma once

#include <cstdint>
#include <vector>

#include "connect4/coach/proof.h"
#include "connect4/engine/engine.h"
#include "connect4/puzzles/exercise.h"

namespace qd::connect4 {

/// What a player does at a turn of an exercise.
struct Attempt {
  enum class Kind : std::uint8_t { Move, Hint, GiveUp };

  Exercise exercise;
  /// How many moves of the solution are on the board.
  int played = 0;
  Kind kind = Kind::Move;
  int column = 0;
};

/// What comes of it.
struct Response {
  enum class Kind : std::uint8_t {
    /// The exercise goes on, after the solution's reply.
    Right,
    Solved,
    /// It still wins, but not as soon as was asked. The player tries again, and has not failed.
    Slower,
    Wrong,
    Hint,
    Shown
  };

  Kind kind = Kind::Right;
  /// The first says it in short, and any others go through its proof, a sentence each.
  std::vector<Exhibit> exhibits;
  /// What they prove of the board after the player's disc. Its idea is Idea::Search if nothing.
  Proof proof;
};

/// Throws IllegalMove for a column without room, and std::invalid_argument if `played` is not one
/// of the player's turns.
Response Respond(Engine& engine, const Attempt& attempt, CancelToken cancel = {});

/// The lines that the side to move has room for, through the cell where its disc would land.
std::vector<std::vector<Slot>> LinesAhead(const Board& board, int column);

}  // namespace qd::connect4
