#include "connect4/engine/review.h"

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

}  // namespace qd::connect4
