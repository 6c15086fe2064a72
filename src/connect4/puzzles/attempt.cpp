#include "connect4/puzzles/attempt.h"

#include <algorithm>

#include "common/lists.h"
#include "connect4/coach/best_play.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/move_reason.h"
#include "connect4/coach/proof_marks.h"
#include "connect4/coach/proof_text.h"
#include "connect4/engine/analysis.h"
#include "connect4/engine/moves.h"
#include "connect4/puzzles/nudge.h"

namespace qd::connect4 {
namespace {

/// Judges and explains the columns of one turn.
class TurnJudge {
 public:
  TurnJudge(Engine& engine, const Attempt& attempt, CancelToken cancel)
      : exercise_(attempt.exercise),
        played_(attempt.played),
        board_(exercise_.BoardAfter(played_)),
        player_(board_.ToMove()),
        solver_(engine.SolverIfAny(board_.GetShape())),
        cancel_(cancel) {}

  Response Move(int column) const {
    const Board after = After(board_, column);
    if (after.GetWinner() == player_) return {Solved, {{after, {}, Tr("Solved.")}}};
    if (column == Expected() && played_ + 1 < std::ssize(exercise_.solution)) return GoOn();
    if (exercise_.standard == Standard::MostLines) {
      return LinesAhead(board_, column).size() < LinesAhead(board_, Expected()).size()
                 ? CountLines(Wrong, column, Tr("Another cell lies on more lines."))
                 : CountLines(Solved, column, Tr("Solved."));
    }
    const ReviewedMove move = Review(column);
    if (column == Expected()) return Approve(Solved, move, Tr("Solved."));
    if (IsWrong(move)) return Refute(move);
    if (move.grade == Grade::Slower && WinningColumn(board_, player_)) {
      return {Slower, {{board_, {}, Tr("That completes no line, but another column does.")}}};
    }
    if (move.grade == Grade::Slower && exercise_.standard == Standard::QuickestWin) {
      return {Slower, {{board_, {}, Tr("That still wins, but there is a quicker way.")}}};
    }
    return Approve(Solved, move, Tr("Solved."));
  }

  Response GiveUp() const {
    const std::string answer = Tr("Column {column} is right.", Arg("column", Expected() + 1));
    if (exercise_.standard == Standard::MostLines) return CountLines(Shown, Expected(), answer);
    return Approve(Shown, Review(Expected()), answer);
  }

  Response GiveHint() const {
    const bool aboutWin =
        exercise_.standard == Standard::Outcome || exercise_.standard == Standard::QuickestWin;
    std::optional<Proof> proof;
    if (aboutWin && !After(board_, Expected()).IsOver()) {
      const ReviewedMove move = Review(Expected());
      if (move.played.winner == player_) proof = Prove(move, player_);
    }
    return {Hint, {Nudge(board_, Expected(), proof, exercise_.names, exercise_.ruledOut)}};
  }

 private:
  using enum Response::Kind;
  using Standard = Exercise::Standard;

  int Expected() const { return exercise_.solution[played_]; }
  const std::string& Name() const { return exercise_.names.Of(player_); }
  const std::string& OtherName() const { return exercise_.names.Of(Opponent(player_)); }

  /// Only the standard board is always solved soon. Another has as long as in a review.
  Budget NewBudget() const {
    return Budget(board_.GetShape() == Shape() ? noTimeLimit : Seconds(1), cancel_);
  }
  ReviewedMove Review(int column) const { return ReviewMove(solver_, board_, column, NewBudget()); }

  bool IsWrong(const ReviewedMove& move) const {
    if (played_ == 0 && move.column == exercise_.ruledOut) return true;
    return exercise_.standard == Standard::NoQuickLoss ? IsQuickLoss(move) : ChangedOutcome(move);
  }

  Response GoOn() const {
    const std::string text =
        Tr("Right. {other} answers in column {column}. Go on.", Arg("other", OtherName()),
           Arg("column", exercise_.solution[played_ + 1] + 1));
    return {Right, {{exercise_.BoardAfter(played_ + 2), {}, text}}};
  }

  Response CountLines(Response::Kind kind, int column, const std::string& verdict) const {
    const Marks marks{.lines = LinesAhead(board_, column)};
    const std::string count = TrPlural("{player} has room for {count} line through that disc.",
                                       "{player} has room for {count} lines through that disc.",
                                       std::ssize(marks.lines), Arg("player", Name()));
    return {kind, {{After(board_, column), marks, JoinSentences({verdict, count})}}};
  }

  /// That `side` wins after the move, or if it is a draw, does not lose.
  std::optional<Proof> Prove(const ReviewedMove& move, Token side) const {
    // In the opening, an idea after a long lead takes seconds to find and teaches nothing.
    constexpr int openingDiscs = 10;
    constexpr int shortLead = 2;
    const bool brief = exercise_.plain || board_.DiscCount() < openingDiscs;
    const Aim aim = move.played.winner == side ? Aim::Win : Aim::NotLose;
    auto proof = BestPlay(solver_, NewBudget())
                     .Prove(After(board_, move.column), move.played.ScoreAfter(), side, aim,
                            brief ? shortLead : BestPlay::longestLead);
    const bool byThreats = proof && proof->idea <= Idea::PlayingUnder;
    return exercise_.plain && !byThreats ? std::nullopt : proof;
  }

  Response Exhibited(Response::Kind kind, const ReviewedMove& move, const Proof& proof,
                     const std::string& verdict) const {
    const Board after = After(board_, move.column);
    const Marks marks = ProofMarks(proof);
    Response response{
        kind,
        {{after, marks, JoinSentences({verdict, ProofSummary(proof, exercise_.names)})}},
        proof};
    const std::vector<Statement> steps = ProofSentences(after, proof, exercise_.names);
    if (steps.size() == 1) return response;
    for (const Statement& step : steps) {
      response.exhibits.push_back({after, StatementMarks(step, proof, marks.ghosts), step.text});
    }
    return response;
  }

  Response Approve(Response::Kind kind, const ReviewedMove& move,
                   const std::string& verdict) const {
    const Board after = After(board_, move.column);
    if (after.IsOver()) return {kind, {{after, {}, verdict}}};
    const bool aboutOutcome = exercise_.standard != Standard::NoQuickLoss;
    if (aboutOutcome && move.played.winner != Opponent(player_)) {
      if (const auto proof = Prove(move, player_)) return Exhibited(kind, move, *proof, verdict);
    }
    const char* gain =
        move.played.winner == player_ ? Msg("That keeps the win.") : Msg("That holds the draw.");
    if (!aboutOutcome || !move.played.exact) {
      gain = WinningColumn(after, Opponent(player_)) || move.played.LostWithin(quickLossMoves)
                 ? Msg("That holds out longer.")
                 : Msg("Now {other} has no quick win.");
    }
    return {kind, {{after, {}, JoinSentences({verdict, Tr(gain, Arg("other", OtherName()))})}}};
  }

  Response Refute(const ReviewedMove& move) const {
    const Token other = Opponent(player_);
    const Board after = After(board_, move.column);
    const char* result = move.played.winner == other ? Msg("That loses.") : Msg("That only draws.");
    const std::string verdict = Tr(move.played.exact ? result : Msg("That looks too weak."));
    if (after.IsOver()) return {Wrong, {{after, {}, verdict}}};
    const auto missed = WinningColumn(board_, player_);
    if (missed && !WinningColumn(after, other)) {
      const Marks marks{.ghosts = {*missed},
                        .lines = {LineThrough(board_, {player_, LandingSlot(board_, *missed)})}};
      const std::string why = Tr("{other} now blocks the line that {player} could have completed.",
                                 Arg("player", Name()), Arg("other", OtherName()));
      return {Wrong, {{after, marks, JoinSentences({verdict, why})}}};
    }
    if (const auto proof = Prove(move, other)) return Exhibited(Wrong, move, *proof, verdict);
    std::vector<int> line =
        StartOfLine(BestPlay(solver_, NewBudget()).Line(after, move.played.ScoreAfter(), {}));
    if (exercise_.plain && !line.empty()) line.resize(1);
    const std::string why = line.size() == 1
                                ? Tr("Best play starts with {player} in column {column}.",
                                     Arg("player", OtherName()), Arg("column", line.front() + 1))
                                : SearchSummary(line);
    return {Wrong, {{after, {.ghosts = line}, JoinSentences({verdict, why})}}};
  }

  const Exercise& exercise_;
  int played_;
  Board board_;
  Token player_;
  Solver* solver_;
  CancelToken cancel_;
};

}  // namespace

Response Respond(Engine& engine, const Attempt& attempt, CancelToken cancel) {
  const int played = attempt.played;
  if (played < 0 || played >= std::ssize(attempt.exercise.solution) || played % 2 != 0) {
    throw std::invalid_argument(Tr("the puzzle has no such turn"));
  }
  const TurnJudge judge(engine, attempt, cancel);
  if (attempt.kind == Attempt::Kind::Move) return judge.Move(attempt.column);
  return attempt.kind == Attempt::Kind::Hint ? judge.GiveHint() : judge.GiveUp();
}

std::vector<std::vector<Slot>> LinesAhead(const Board& board, int column) {
  return LinesWithGap(board, board.ToMove(), LandingSlot(board, column));
}

}  // namespace qd::connect4
