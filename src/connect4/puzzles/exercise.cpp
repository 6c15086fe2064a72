#include "connect4/puzzles/exercise.h"

#include "connect4/board/colour.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/move_reason.h"

namespace qd::connect4 {
namespace {

std::string GoalText(PuzzleGoal goal, const std::string& player) {
  return Tr(goal == PuzzleGoal::Win ? Msg("{player} to move and win.")
                                    : Msg("{player} to move and hold the draw."),
            Arg("player", player));
}

std::string RetryTask(const ReviewedMove& move, const std::string& player) {
  // Nobody sees a longer win to its end.
  constexpr int mostSeen = 8;
  if (move.grade == Grade::ThrewAwayWin && move.best.moves > mostSeen) {
    return Tr("{player} to move: keep the win, though it is still far off.", Arg("player", player));
  }
  if (move.grade == Grade::ThrewAwayWin) return GoalText(PuzzleGoal::Win, player);
  if (move.grade == Grade::LostDraw) return GoalText(PuzzleGoal::Draw, player);
  return Tr(move.grade == Grade::Doubtful ? Msg("{player} to move: find a better column.")
                                          : Msg("{player} to move: avoid a quick loss."),
            Arg("player", player));
}

}  // namespace

Board Exercise::BoardAfter(int played) const {
  return AfterAll(board, std::span(solution).first(played));
}

PlayerNames RedAndYellow() { return {ColourTitle(Colour::Red), ColourTitle(Colour::Yellow)}; }

Exercise ExerciseOf(const Puzzle& puzzle) {
  Exercise exercise{.board = puzzle.BoardAfter(),
                    .names = RedAndYellow(),
                    .solution = puzzle.solution,
                    .puzzle = puzzle};
  exercise.task = GoalText(puzzle.goal, exercise.names.Of(exercise.board.ToMove()));
  return exercise;
}

bool ChangedOutcome(const ReviewedMove& move) {
  return move.grade == Grade::ThrewAwayWin || move.grade == Grade::LostDraw ||
         move.grade == Grade::Doubtful;
}

std::optional<Exercise> ExerciseOfMistake(const Board& before, const ReviewedMove& move,
                                          const PlayerNames& names) {
  if (!move.better || !(ChangedOutcome(move) || IsQuickLoss(move))) return std::nullopt;
  return Exercise{.board = before,
                  .names = names,
                  .task = RetryTask(move, names.Of(move.player)),
                  .standard = ChangedOutcome(move) ? Exercise::Standard::Outcome
                                                   : Exercise::Standard::NoQuickLoss,
                  .solution = {*move.better},
                  .ruledOut = move.column};
}

}  // namespace qd::connect4
