#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "connect4/board/marks.h"
#include "connect4/engine/review.h"
#include "connect4/puzzles/puzzle.h"

namespace qd::connect4 {

/// A few words on a marked board.
struct Exhibit {
  Board board;
  Marks marks;
  std::string text;
};

/// A task for the side to move: a puzzle, a lesson's drill, or a mistake to put right.
struct Exercise {
  /// What makes a column right.
  enum class Standard : std::uint8_t {
    /// It keeps the win, or the draw.
    Outcome,
    /// It wins as soon as any does.
    QuickestWin,
    /// It is no quick loss, however the game ends.
    NoQuickLoss,
    /// No other lands on more of the lines that the player has room for.
    MostLines
  };

  Board board;
  PlayerNames names;
  std::string task;
  Standard standard = Standard::Outcome;
  /// The player's columns and the replies in turn, ending with the player's. Another right column
  /// solves it at once.
  std::vector<int> solution;
  /// A first column that is wrong even where a search runs out of time.
  std::optional<int> ruledOut;
  /// Whether its reasons keep to threats, for a player who knows nothing yet of strategies.
  bool plain = false;
  /// The puzzle that it sets, if it does.
  std::optional<Puzzle> puzzle;

  /// The board after that many moves of the solution.
  Board BoardAfter(int played) const;
};

/// The names of the players where Red moves first, as in every puzzle and lesson.
PlayerNames RedAndYellow();

Exercise ExerciseOf(const Puzzle& puzzle);

/// Whether the move changed the outcome, or seems to have.
bool ChangedOutcome(const ReviewedMove& move);

/// The position before a move of a game as an exercise, if the move changed the outcome or was a
/// quick loss.
std::optional<Exercise> ExerciseOfMistake(const Board& before, const ReviewedMove& move,
                                          const PlayerNames& names);

}  // namespace qd::connect4
