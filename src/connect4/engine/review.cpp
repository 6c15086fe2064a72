#include "connect4/engine/review.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "connect4/engine/score.h"

namespace qd::connect4 {
namespace {

/// The least fall in an estimated value that makes a move doubtful.
constexpr double doubtfulFall = 0.2;

double Fall(const Verdict& best, const Verdict& played) { return best.Merit() - played.Merit(); }

}  // namespace

Grade GradeMove(const Verdict& best, const Verdict& played) {
  if (!best.exact || !played.exact) {
    return Fall(best, played) >= doubtfulFall ? Grade::Doubtful : Grade::Plausible;
  }
  if (played.score == best.score) return Grade::Best;
  if (Sign(played.score) == Sign(best.score)) {
    return best.score > 0 ? Grade::Slower : Grade::LosesSooner;
  }
  return best.score > 0 ? Grade::ThrewAwayWin : Grade::LostDraw;
}

std::optional<int> FindTurningPoint(const std::vector<ReviewedMove>& moves) {
  std::optional<int> worstDoubtful;
  double worstFall = 0;
  for (int index = static_cast<int>(moves.size()) - 1; index >= 0; --index) {
    const ReviewedMove& move = moves[index];
    if (move.grade == Grade::ThrewAwayWin || move.grade == Grade::LostDraw) return index;
    if (move.grade == Grade::Doubtful && Fall(move.best, move.played) > worstFall) {
      worstFall = Fall(move.best, move.played);
      worstDoubtful = index;
    }
  }
  return worstDoubtful;
}

std::string_view GradeName(Grade grade) {
  constexpr std::array names = {"best",          "slower",    "loses sooner", "threw away the win",
                                "lost the draw", "plausible", "doubtful"};
  return names[static_cast<int>(grade)];
}

std::string MoveText(const ReviewedMove& move, const PlayerNames& names) {
  std::string text =
      fmt::format("{} plays {}: {}", names.Of(move.player), move.column + 1, GradeName(move.grade));
  if (move.better) {
    text +=
        fmt::format("; {} {} better ({})", *move.better + 1,
                    move.grade == Grade::Doubtful ? "looks" : "was", VerdictText(move.best, names));
  }
  const bool endsGame = move.played.winner == move.player && move.played.moves == 1;
  return fmt::format("{}. {}.", text,
                     endsGame ? names.Of(move.player) + " wins" : VerdictText(move.played, names));
}

std::string TurningPointText(const Review& review, const PlayerNames& names) {
  if (!review.turningPoint) {
    const bool proven =
        std::none_of(review.moves.begin(), review.moves.end(),
                     [](const auto& move) { return move.grade == Grade::Plausible; });
    return proven ? "There was no turning point: no move changed the outcome."
                  : "No turning point was found.";
  }
  const ReviewedMove& move = review.moves[*review.turningPoint];
  const bool guessed = move.grade == Grade::Doubtful;
  std::string text =
      fmt::format("The turning point {} move {}: {} {} with column {}",
                  guessed ? "seems to be" : "was", *review.turningPoint + 1, names.Of(move.player),
                  guessed ? "went wrong" : GradeName(move.grade), move.column + 1);
  if (move.better) text += fmt::format(", instead of {}", *move.better + 1);
  return text + ".";
}

}  // namespace qd::connect4
