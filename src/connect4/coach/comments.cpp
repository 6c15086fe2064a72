#include "connect4/coach/comments.h"

#include <algorithm>

#include "common/lists.h"
#include "connect4/coach/best_play.h"
#include "connect4/coach/explanation.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/proof_marks.h"
#include "connect4/coach/proof_text.h"
#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

Comment OnProof(const Proof& proof, const PlayerNames& names) {
  const std::string clause = ProofClause(proof, names);
  if (proof.lead.empty()) return {Tr("Now {idea}.", Arg("idea", clause)), ProofMarks(proof)};
  return {TrPlural("After column {moves}, {idea}.", "After columns {moves}, {idea}.",
                   std::ssize(proof.lead), Arg("moves", ColumnsInWords(proof.lead)),
                   Arg("idea", clause)),
          ProofMarks(proof)};
}

Comment OnSearch(const std::vector<int>& line, bool solved) {
  if (!solved) return {Tr("The position could not be solved, and no simple idea decides it.")};
  return {SearchSummary(line), {.ghosts = StartOfLine(line)}};
}

/// The lines that a player could complete with the next disc.
Marks OpenThreats(const Board& board, Token player) {
  Marks marks;
  for (const Threat& threat : AllThreats(board)) {
    if (threat.player != player || threat.slot != LandingSlot(board, threat.slot.column)) continue;
    marks.threats.push_back(threat);
    marks.lines.push_back(LineThrough(board, threat));
  }
  return marks;
}

/// What the hint's column achieves, or in a lost game cannot stop, with that column first.
std::optional<Proof> ProveHint(const BestPlay& play, const Board& board, const Hint& hint) {
  const Verdict& verdict = hint.verdict;
  const Board after = After(board, hint.column);
  const Token mover = board.ToMove();
  std::optional<Proof> proof;
  if (!verdict.exact) {
    const bool lost = verdict.Lost();
    proof = play.Prove(after, std::nullopt, lost ? verdict.winner : mover, Aim::Win);
    if (!proof && !lost) proof = play.Prove(after, std::nullopt, mover, Aim::NotLose);
  } else if (verdict.winner == Token::None) {
    proof = play.Prove(after, 0, mover, Aim::NotLose, BestPlay::longestLead - 1);
  } else {
    proof = play.Prove(after, -verdict.score, verdict.winner, Aim::Win, BestPlay::longestLead - 1);
  }
  if (!proof) return std::nullopt;
  const bool forces = proof->player == mover && proof->lead.empty() && !proof->forced.empty();
  std::vector<int>& moves = forces ? proof->forced : proof->lead;
  moves.insert(moves.begin(), hint.column);
  if (forces) proof->idea = Idea::ForcedSequence;
  return proof;
}

MoveComment OnMove(const Board& before, const GameReport& report, const PlayerNames& names) {
  const int index = before.DiscCount();
  const ReviewedMove& move = report.review.moves[index];
  const std::optional<MoveReason>& reason = report.reasons[index];
  if (move.grade == Grade::Best && move.played.exact &&
      move.played.winner == Opponent(move.player)) {
    return {{JoinSentences({MoveText(move, names), Tr("No column could save the game.")})},
            IsQuickLoss(move)};
  }
  if (!reason || !move.better) return {{MoveText(move, names)}, IsQuickLoss(move)};
  Marks marks = ProofMarks(reason->proof);
  if (reason->idea == Idea::Search) marks.ghosts = StartOfLine(reason->line);
  if (reason->missed) marks.crossed = LandingSlot(before, move.column);
  return {{ReportedMoveText(report, index, names), std::move(marks)},
          IsQuickLoss(move),
          reason->line,
          reason->betterLine};
}

}  // namespace

Comment CommentOnHint(Engine& engine, const Board& board, const Hint& hint,
                      const PlayerNames& names, Seconds timeLimit, CancelToken cancel) {
  const Token mover = board.ToMove();
  if (hint.reason == Reason::Wins || hint.reason == Reason::Blocks) {
    return {HintText(hint, names),
            OpenThreats(board, hint.reason == Reason::Wins ? mover : Opponent(mover))};
  }
  if (After(board, hint.column).IsOver()) return {HintText(hint, names)};
  const BestPlay play(engine.SolverIfAny(board.GetShape()), Budget(timeLimit, cancel));
  const std::optional<Proof> proof = ProveHint(play, board, hint);
  Hint told = hint;
  Comment comment;
  if (proof) {
    comment = OnProof(*proof, names);
    if (!hint.verdict.exact) told.verdict = WithProof(hint.verdict, *proof);
  } else {
    comment = OnSearch(play.Line(board, hint.verdict.ExactScore(), {.lead = {hint.column}}),
                       hint.verdict.exact);
  }
  comment.text = JoinSentences({HintText(told, names), comment.text});
  return comment;
}

GameComments CommentOnGame(const Board& game, const GameReport& report, const PlayerNames& names) {
  GameComments comments{.review = report.review,
                        .story = JoinSentences(report.story),
                        .accuracy = AccuracyText(report.review, names)};
  Board board(game.GetShape());
  for (const int column : game.Moves()) {
    comments.moves.push_back(OnMove(board, report, names));
    board.Play(column);
  }
  return comments;
}

PositionComments CommentOnPosition(Engine& engine, const Board& board, const PlayerNames& names,
                                   Seconds timeLimit, CancelToken cancel,
                                   std::span<const int> along) {
  const Explanation explanation = Explain(engine, board, names, timeLimit, cancel, along);
  const Proof& proof = explanation.proof;
  const bool proved = proof.idea != Idea::Search;
  PositionComments comments{.summary = proved
                                           ? OnProof(proof, names)
                                           : OnSearch(explanation.line, explanation.verdict.exact),
                            .line = explanation.line};
  comments.summary.text =
      JoinSentences({explanation.sentences.front().text, comments.summary.text});
  if (!proved) return comments;
  for (const Statement& sentence : std::span(explanation.sentences).subspan(1)) {
    comments.steps.push_back({sentence.text, StatementMarks(sentence, proof, explanation.line)});
  }
  return comments;
}

}  // namespace qd::connect4
