#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "connect4/coach/proof.h"
#include "connect4/engine/engine.h"
#include "connect4/puzzles/puzzle.h"

namespace qd::connect4 {

/// What comes of a player's move in a puzzle.
struct PuzzleAnswer {
  enum class Kind : std::uint8_t {
    /// The puzzle goes on, after the reply.
    Right,
    Solved,
    /// It still wins, where a four could be made. The player tries again, and has not failed.
    Slower,
    Wrong
  };

  Kind kind = Kind::Right;
  std::optional<int> reply;
  /// Whole sentences, which never give the right column away.
  std::string text;
  /// After a wrong move, or the last right one: best play from there, and the proof along it.
  std::vector<int> line;
  Proof proof;
  std::vector<Statement> sentences;
};

/// "Red to move and win.", or the same for a draw.
std::string PuzzleTask(const Puzzle& puzzle, const PlayerNames& names = {});

/// Judges a column at the turn that comes after `played` moves of the solution. Throws IllegalMove
/// for a column without room, and std::invalid_argument if that is not one of the player's turns.
PuzzleAnswer JudgePuzzleMove(Engine& engine, const Puzzle& puzzle, int played, int column,
                             const PlayerNames& names = {}, CancelToken cancel = {});

}  // namespace qd::connect4
