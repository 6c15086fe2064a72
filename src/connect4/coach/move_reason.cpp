#include "connect4/coach/move_reason.h"

#include "connect4/coach/best_play.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/proof_text.h"
#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

class MoveExplainer {
 public:
  MoveExplainer(const BestPlay& play, const Board& board, const ReviewedMove& move)
      : play_(play), board_(board), move_(move), after_(After(board, move.column)) {}

  /// All but the words.
  MoveReason Find() const {
    MoveReason reason = move_.better ? Choose() : MoveReason();
    reason.line =
        play_.Line(after_, move_.played.ScoreAfter(), reason.missed ? Proof() : reason.proof);
    if (!move_.better) return reason;
    const Proof start = reason.missed ? reason.proof : Proof{.lead = {*move_.better}};
    reason.betterLine = play_.Line(board_, move_.best.ExactScore(), start);
    return reason;
  }

 private:
  MoveReason Choose() const {
    const Token other = Opponent(move_.player);
    if (WinningColumn(board_, move_.player)) {
      return {.idea = Idea::MissedWin,
              .missed = true,
              .proof = *play_.Prove(board_, std::nullopt, move_.player, Aim::Win)};
    }
    if (const auto win = WinningColumn(after_, other)) {
      return {.idea = WinningColumn(board_, other) ? Idea::MissedBlock : Idea::PlayingUnder,
              .proof = *play_.Prove(after_, std::nullopt, other, Aim::Win)};
    }
    // Half a reason after a short line is easier to follow than a whole one after a long line.
    constexpr int shortLead = 8;
    const MoveReason reason = Within(shortLead);
    return reason.idea != Idea::Search ? reason : Within(BestPlay::longestLead);
  }

  /// What the move allows or what it misses, whichever has the shorter lead. Failing that half a
  /// reason: that the win is gone though the game is lost, or that the better column would hold.
  MoveReason Within(int mostLead) const {
    const bool lost = move_.played.winner == Opponent(move_.player);
    const bool threwWin = move_.grade == Grade::ThrewAwayWin;
    std::optional<Proof> refutation;
    if (lost || threwWin) refutation = Refute(lost ? Aim::Win : Aim::NotLose, mostLead);
    std::optional<Proof> missed;
    if (move_.best.winner == move_.player) {
      missed =
          Missed(Aim::Win, refutation ? static_cast<int>(refutation->lead.size()) - 1 : mostLead);
    }
    if (!refutation && !missed && lost && threwWin) refutation = Refute(Aim::NotLose, mostLead);
    if (!refutation && move_.grade == Grade::LostDraw) missed = Missed(Aim::NotLose, mostLead);
    if (missed) return {.idea = missed->idea, .missed = true, .proof = *missed};
    if (refutation) return {.idea = refutation->idea, .proof = *refutation};
    return {};
  }

  std::optional<Proof> Refute(Aim aim, int mostLead) const {
    return play_.Prove(after_, move_.played.ScoreAfter(), Opponent(move_.player), aim, mostLead);
  }

  std::optional<Proof> Missed(Aim aim, int mostLead) const {
    auto proof = play_.Prove(After(board_, *move_.better), move_.best.ScoreAfter(), move_.player,
                             aim, mostLead - 1);
    if (proof) proof->lead.insert(proof->lead.begin(), *move_.better);
    return proof;
  }

  const BestPlay& play_;
  const Board& board_;
  const ReviewedMove& move_;
  Board after_;
};

std::string UnprovedText(const ReviewedMove& move, const MoveReason& reason) {
  if (!move.played.exact || !move.best.exact) {
    return Tr("The move could not be solved, and no simple idea decides it.");
  }
  return SearchSummary(reason.line);
}

std::string ReasonText(const ReviewedMove& move, const MoveReason& reason,
                       const PlayerNames& names) {
  const Proof& proof = reason.proof;
  if (reason.idea == Idea::Search) return UnprovedText(move, reason);
  if (reason.idea != proof.idea) {
    const char* sentence =
        Msg("The disc lands right under {cell}, where {player} completes a line.");
    if (reason.idea == Idea::MissedWin) {
      sentence = Msg("{player} missed a win in one, in {cell}.");
    } else if (reason.idea == Idea::MissedBlock) {
      sentence = Msg("The move fails to block {cell}, where {player} completes a line.");
    }
    return Tr(sentence, Arg("player", names.Of(proof.player)),
              Arg("cell", SlotInWords(proof.threats.front())));
  }
  if (!reason.missed) return ProofSummary(proof, names);
  return TrPlural("After column {moves} instead, {idea}.", "After columns {moves} instead, {idea}.",
                  std::ssize(proof.lead), Arg("moves", ColumnsInWords(proof.lead)),
                  Arg("idea", ProofClause(proof, names)));
}

}  // namespace

bool IsQuickLoss(const ReviewedMove& move) {
  const auto walksInto = [&](int moves) {
    return move.played.LostWithin(moves) && !move.best.LostWithin(moves);
  };
  return walksInto(quickLossMoves) || walksInto(1);
}

MoveReason ExplainMove(Engine& engine, const Board& board, const ReviewedMove& move,
                       const PlayerNames& names, Seconds timeLimit, CancelToken cancel) {
  const BestPlay play(engine.SolverIfAny(board.GetShape()), Budget(timeLimit, cancel));
  MoveReason reason = MoveExplainer(play, board, move).Find();
  reason.text = ReasonText(move, reason, names);
  return reason;
}

}  // namespace qd::connect4
