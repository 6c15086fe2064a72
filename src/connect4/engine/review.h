#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/engine/verdict.h"

namespace qd::connect4 {

/// How a move compares with the best. The last two are for moves that could not be solved.
enum class Grade : std::uint8_t {
  Best,
  Slower,
  LosesSooner,
  ThrewAwayWin,
  LostDraw,
  Plausible,
  Doubtful
};

/// One move of a game, graded. Columns count from 0.
struct ReviewedMove {
  Token player = Token::First;
  int column = 0;
  Grade grade = Grade::Best;
  /// The column to play instead, unless the move was as good as any.
  std::optional<int> better;
  /// What the best move would have led to.
  Verdict best;
  /// What the move led to. Its `value` is the point to draw on a graph of the game.
  Verdict played;
};

/// A game, move by move.
struct Review {
  std::vector<ReviewedMove> moves;
  /// The index in `moves` of the last move that changed the outcome, if any did.
  std::optional<int> turningPoint;
};

/// Grades a move by its verdict and that of the best move.
Grade GradeMove(const Verdict& best, const Verdict& played);

/// The last move that changed the outcome, or failing that the worst of the doubtful ones.
std::optional<int> FindTurningPoint(const std::vector<ReviewedMove>& moves);

/// For programs: "best", "slower", "loses sooner", "threw away the win", "lost the draw",
/// "plausible" or "doubtful".
std::string_view GradeName(Grade grade);

/// The same in the player's language.
std::string GradeInWords(Grade grade);

/// For a move that has a better column: its grade and where it left the game, and what that column
/// would have done.
std::string FaultText(const ReviewedMove& move, const PlayerNames& names);
std::string BetterText(const ReviewedMove& move, const PlayerNames& names);

/// Such as "Red plays 3: threw away the win; now the game is a draw. With column 4, Red would have
/// won in 9 moves."
std::string MoveText(const ReviewedMove& move, const PlayerNames& names = {});

/// A sentence that names the turning point, or says that there was none.
std::string TurningPointText(const Review& review, const PlayerNames& names = {});

}  // namespace qd::connect4
