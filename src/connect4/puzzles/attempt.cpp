#include "connect4/puzzles/attempt.h"

#include "common/lists.h"
#include "connect4/coach/best_play.h"
#include "connect4/coach/proof_text.h"
#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

/// Adds what is proved of `player` on the board that the move led to, and returns it in a sentence.
std::string AddProof(PuzzleAnswer& answer, const BestPlay& play, const Board& after, int score,
                     Token player, const PlayerNames& names) {
  const auto proof = play.Prove(after, score, player, score == 0 ? Aim::NotLose : Aim::Win);
  answer.proof = proof.value_or(Proof());
  answer.line = play.Line(after, score, answer.proof);
  if (proof) answer.sentences = ProofSentences(after, *proof, names);
  return proof ? ProofSummary(*proof, names) : SearchSummary(answer.line);
}

}  // namespace

std::string PuzzleTask(const Puzzle& puzzle, const PlayerNames& names) {
  return Tr(puzzle.goal == PuzzleGoal::Win ? Msg("{player} to move and win.")
                                           : Msg("{player} to move and hold the draw."),
            Arg("player", names.Of(puzzle.BoardAfter().ToMove())));
}

PuzzleAnswer JudgePuzzleMove(Engine& engine, const Puzzle& puzzle, int played, int column,
                             const PlayerNames& names, CancelToken cancel) {
  using enum PuzzleAnswer::Kind;
  if (played < 0 || played >= std::ssize(puzzle.solution) || played % 2 != 0) {
    throw std::invalid_argument(Tr("the puzzle has no such turn"));
  }
  const Board board = puzzle.BoardAfter(played);
  const Board after = After(board, column);
  const Token player = board.ToMove();
  const bool right = column == puzzle.solution[played];
  if (after.GetWinner() == player || (right && after.IsOver())) {
    return {.kind = Solved, .text = Tr("Solved.")};
  }
  if (right && played + 1 < std::ssize(puzzle.solution)) {
    return {.kind = Right, .reply = puzzle.solution[played + 1], .text = Tr("Right. Go on.")};
  }

  const int score = after.IsOver() ? 0 : engine.Solve(after, cancel);
  if (!right && score < 0) {
    return {.kind = Slower, .text = Tr("That still wins, but there is a win at once.")};
  }
  const BestPlay play(engine.SolverIfAny(board.GetShape()), Budget(noTimeLimit, cancel));
  PuzzleAnswer answer{.kind = right ? Solved : Wrong};
  const std::string why =
      AddProof(answer, play, after, score, right ? player : Opponent(player), names);
  const char* result = score > 0 ? Msg("That loses.") : Msg("That only draws.");
  answer.text = JoinSentences({Tr(right ? Msg("Solved.") : result), why});
  return answer;
}

}  // namespace qd::connect4
