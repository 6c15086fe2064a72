#include "connect4/coach/explanation.h"

#include "common/lists.h"
#include "connect4/coach/best_play.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/proof_text.h"

namespace qd::connect4 {
namespace {

/// That a side without a line cannot win is plain to see, so the other half says more.
std::optional<Proof> ProveDraw(const BestPlay& play, const Board& board, std::optional<int> score) {
  std::optional<Proof> best;
  for (const Token player : {Token::Second, Token::First}) {
    const bool plain = !best || best->idea == Idea::NoLineLeft;
    const int mostLead = plain ? BestPlay::longestLead : static_cast<int>(best->lead.size()) - 1;
    auto proof = play.Prove(board, score, player, Aim::NotLose, mostLead);
    if (proof && (!best || proof->idea != Idea::NoLineLeft)) best = std::move(proof);
  }
  return best;
}

std::optional<Proof> ProveWithoutScore(const BestPlay& play, const Board& board) {
  for (const Token player : {board.ToMove(), Opponent(board.ToMove())}) {
    if (auto proof = play.Prove(board, std::nullopt, player, Aim::Win)) return proof;
  }
  return ProveDraw(play, board, std::nullopt);
}

/// The first idea on a line of best play.
std::optional<Proof> ProveAlong(const BestPlay& play, Board board, int score,
                                const std::vector<int>& line) {
  const Token winner = Verdict::FromScore(board, score).winner;
  for (auto next = line.begin();; ++next, score = -score) {
    auto proof = score == 0 ? play.Prove(board, 0, Opponent(board.ToMove()), Aim::NotLose, 0)
                            : play.Prove(board, score, winner, Aim::Win, 0);
    // The last disc of a game is no idea, and nor is half of a draw that is plain to see.
    const bool telling = proof && proof->idea != Idea::WinInOne && proof->idea != Idea::NoLineLeft;
    if (telling) {
      proof->lead.assign(line.begin(), next);
      return proof;
    }
    if (next == line.end()) return std::nullopt;
    board.Play(*next);
  }
}

std::string Opening(const Explanation& explanation, const PlayerNames& names) {
  const Verdict& verdict = explanation.verdict;
  if (!verdict.exact && explanation.proof.wins) {
    return Tr("{player} can force a win.", Arg("player", names.Of(explanation.proof.player)));
  }
  if (verdict.exact && verdict.score == 0) return Tr("With best play the game is a draw.");
  return WithFullStop(VerdictText(verdict, names));
}

/// What a proof that one side cannot win leaves open.
Statement OtherHalf(const Board& board, const Explanation& explanation, const PlayerNames& names) {
  const Proof& proof = explanation.proof;
  const char* sentence = explanation.verdict.exact
                             ? Msg("That {player} cannot win either, only search can tell.")
                             : Msg("Whether {player} can win is not known.");
  if (LiveLines(AfterAll(board, proof.lead), proof.player).empty()) {
    sentence = Msg("Nor can {player}, who has no room left for a line.");
  }
  return {Tr(sentence, Arg("player", names.Of(proof.player))), static_cast<int>(proof.lead.size())};
}

std::vector<Statement> Narrate(const Board& board, const Explanation& explanation,
                               const PlayerNames& names) {
  const Proof& proof = explanation.proof;
  std::vector<Statement> sentences = {{Opening(explanation, names)}};
  if (proof.idea != Idea::Search) {
    for (Statement& step : ProofSentences(board, proof, names))
      sentences.push_back(std::move(step));
    if (!proof.wins) sentences.push_back(OtherHalf(board, explanation, names));
  } else if (!explanation.verdict.exact) {
    sentences.push_back({Tr("The position could not be solved, and no simple idea decides it.")});
  } else {
    sentences.push_back({Tr("No simple idea proves this: only search can tell.")});
    if (explanation.line.empty()) return sentences;
    sentences.push_back({Tr("Best play is in columns {moves}, starting with {player}.",
                            Arg("moves", ColumnsInWords(explanation.line)),
                            Arg("player", names.Of(board.ToMove()))),
                         static_cast<int>(explanation.line.size())});
  }
  return sentences;
}

}  // namespace

Verdict WithProof(Verdict verdict, const Proof& proof) {
  if (proof.idea == Idea::Search || verdict.winner == proof.player) return verdict;
  if (!proof.wins) return {.mover = verdict.mover};
  return {.mover = verdict.mover,
          .winner = proof.player,
          .value = proof.player == Token::First ? 0.5 : -0.5};
}

Explanation Explain(Engine& engine, const Board& board, const PlayerNames& names, Seconds timeLimit,
                    CancelToken cancel, std::span<const int> along) {
  const Budget budget(timeLimit, cancel);
  const Verdict verdict =
      engine.GiveHint(board, timeLimit < noTimeLimit ? timeLimit * 0.6 : timeLimit, cancel).verdict;
  const BestPlay play(engine.SolverIfAny(board.GetShape()), budget);
  const std::optional<int> score = verdict.ExactScore();
  const std::vector<int> known = score ? play.BestPart(board, *score, along) : std::vector<int>();
  std::optional<Proof> proof;
  if (!score) proof = ProveWithoutScore(play, board);
  if (score && !known.empty()) proof = ProveAlong(play, board, *score, known);
  if (score && !proof) {
    proof = *score == 0 ? ProveDraw(play, board, score)
                        : play.Prove(board, score, verdict.winner, Aim::Win);
  }
  Explanation explanation{.proof = proof.value_or(Proof()), .threats = AllThreats(board)};
  explanation.verdict = score ? verdict : WithProof(verdict, explanation.proof);
  explanation.line = play.Line(board, score, proof.value_or(Proof{.lead = known}));
  explanation.sentences = Narrate(board, explanation, names);
  return explanation;
}

}  // namespace qd::connect4
