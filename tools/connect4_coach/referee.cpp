#include "connect4_coach/referee.h"

#include <algorithm>

#include "connect4/coach/best_play.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/tactics.h"
#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

constexpr int gamesPerStrategy = 8;

/// By counting along the board, and so without the coach's lines.
bool Completes(const Board& board, Slot slot, Token player) {
  const Shape& shape = board.GetShape();
  const auto run = [&](int across, int up) {
    int length = 0;
    for (Slot at{slot.column + across, slot.row + up};
         at.column >= 0 && at.column < shape.width && at.row >= 0 && at.row < shape.height &&
         board.At(at) == player;
         at = {at.column + across, at.row + up}) {
      ++length;
    }
    return length;
  };
  const int longest = std::max({run(1, 0) + run(-1, 0), run(0, 1) + run(0, -1),
                                run(1, 1) + run(-1, -1), run(1, -1) + run(-1, 1)});
  return board.At(slot) == Token::None && longest + 1 >= shape.connect;
}

std::vector<Threat> CountedThreats(const Board& board) {
  std::vector<Threat> threats;
  for (const Token player : {Token::First, Token::Second}) {
    for (int cell = 0; cell < board.GetShape().Cells(); ++cell) {
      const Slot slot{cell / board.GetShape().height, cell % board.GetShape().height};
      if (Completes(board, slot, player)) threats.push_back({player, slot});
    }
  }
  return threats;
}

/// The columns that a strategy's words allow, after the other side has played that cell.
std::vector<int> WordedAnswers(const Board& board, const Strategy& strategy, Slot last) {
  for (const CellPair& pair : strategy.pairs) {
    if (pair.first != last && pair.second != last) continue;
    const Slot partner = pair.first == last ? pair.second : pair.first;
    if (board.At(partner) == Token::None) return {partner.column};
  }
  std::vector<int> columns = OpenColumns(board);
  if (std::ranges::count(strategy.pairs, CellPair::Kind::Claim, &CellPair::kind) == 0)
    return columns;
  std::erase_if(columns, [&](int column) {
    const bool likeTopRow = (board.GetShape().height - board.Height(column)) % 2 == 1;
    if (std::ranges::count(strategy.turnedColumns, column) > 0) return likeTopRow;
    return strategy.claimsElsewhere && !likeTopRow;
  });
  return std::ranges::count(columns, last.column) > 0 ? std::vector{last.column} : columns;
}

/// Whether the position at the end of a tactic is what its idea says.
bool EndsAsNamed(const Board& board, const Proof& proof) {
  const auto atDepth = [&](int depth) {
    return std::ranges::count_if(
        proof.threats, [&](Slot slot) { return slot.row == board.Height(slot.column) + depth; });
  };
  if (proof.idea == Idea::WinInOne) return board.ToMove() == proof.player && atDepth(0) > 0;
  if (board.ToMove() == proof.player || WinningColumn(board, board.ToMove())) return false;
  if (proof.idea == Idea::PlayingUnder) return atDepth(1) == std::ssize(OpenColumns(board));
  const bool stacked =
      atDepth(0) == 1 && atDepth(1) == 1 && proof.threats[0].column == proof.threats[1].column;
  if (proof.idea == Idea::StackedThreats) return stacked;
  return atDepth(0) > 1 || (proof.idea == Idea::ForcedSequence && stacked);
}

std::string TacticFault(Board board, const Proof& proof) {
  for (const int column : proof.forced) {
    const bool forced =
        board.WouldWin(column, proof.player) && !WinningColumn(board, board.ToMove());
    if (board.ToMove() != proof.player && !forced) return "a reply is not forced";
    board.Play(column);
  }
  return EndsAsNamed(board, proof) ? "" : "the end is not what the idea says";
}

}  // namespace

int Referee::Score(const Board& board) {
  if (board.GetWinner() == Token::None) return board.IsFull() ? 0 : engine_.Solve(board);
  return -WinScore(board.GetShape().Cells(), board.DiscCount() - 1);
}

std::string Referee::Fault(const Board& board, const Proof& proof) {
  if (proof.idea == Idea::Search) return "";
  ++proofs_;
  if (std::ssize(proof.lead) > BestPlay::longestLead) return "the lead is too long";
  const Board led = AfterAll(board, proof.lead);
  if (Solver::Covers(board.GetShape())) {
    const int result = engine_.SolveWeakly(led) * (led.ToMove() == proof.player ? 1 : -1);
    if (result < (proof.wins ? 1 : 0)) return "the solver disagrees";
  }
  const Board last = AfterAll(led, proof.forced);
  for (const Slot slot : proof.threats) {
    if (!Completes(last, slot, proof.player)) return "a threat is none";
  }
  switch (proof.idea) {
    case Idea::OddThreat:
    case Idea::EvenThreat:
      if (((proof.threats.at(0).row + 1) % 2 == 1) != (proof.idea == Idea::OddThreat)) {
        return "odd and even are mixed up";
      }
      [[fallthrough]];
    case Idea::FollowUp:
    case Idea::NoLineLeft:
      return StrategyFault(led, proof);
    default:
      return TacticFault(led, proof);
  }
}

std::string Referee::StrategyFault(const Board& board, const Proof& proof) {
  if (board.ToMove() == proof.player) return "the strategy starts at the wrong turn";
  for (int game = 0; game < gamesPerStrategy; ++game) {
    Board later = board;
    for (Slot last; !later.IsOver();) {
      const bool answers = later.ToMove() == proof.player;
      std::vector<int> columns =
          answers ? WordedAnswers(later, proof.strategy, last) : OpenColumns(later);
      if (columns.empty()) return "the strategy runs out of moves";
      if (const auto win = answers ? std::nullopt : WinningColumn(later, later.ToMove())) {
        columns = {*win};
      }
      last.column = columns[random_.Below(static_cast<int>(columns.size()))];
      last.row = later.Play(last.column);
    }
    if (later.GetWinner() == Opponent(proof.player)) return "the strategy loses a game";
    if (proof.wins && later.GetWinner() == Token::None) return "the strategy draws a game";
  }
  return "";
}

std::string Referee::FaultOfUnguidedProofs(const Board& board) {
  for (const auto& proof :
       {ProveByStrategy(board, Aim::NotLose), ProveByTactics(board, Token::First, 12),
        ProveByTactics(board, Token::Second, 12)}) {
    std::string fault = Fault(board, proof.value_or(Proof()));
    if (!fault.empty()) return fault;
  }
  return "";
}

std::string Referee::LineFault(Board board, const std::vector<int>& line, const Proof& proof) {
  std::vector<int> start = proof.lead;
  start.insert(start.end(), proof.forced.begin(), proof.forced.end());
  if (std::ranges::mismatch(start, line).in1 != start.end()) return "the line leaves the proof";
  board = AfterAll(board, line);
  if (!board.IsOver()) return "the line stops early";
  for (int left = static_cast<int>(line.size()); left > 0; --left) {
    const int score = -Score(board);
    board.TakeBack();
    if (Score(board) != score) return "the line has a move that is not best";
  }
  return "";
}

std::string Referee::Fault(const Board& board, const Explanation& explanation) {
  const Proof& proof = explanation.proof;
  const Verdict& verdict = explanation.verdict;
  if (explanation.threats != CountedThreats(board)) return "the threats are not the board's";
  if (verdict.exact && Solver::Covers(board.GetShape())) {
    std::string fault = LineFault(board, explanation.line, proof);
    if (!fault.empty()) return fault;
    if (verdict.score != Score(board)) return "the score is wrong";
    if (proof.idea != Idea::Search && verdict.winner != (proof.wins ? proof.player : Token::None)) {
      return "the proof is of another result";
    }
  }
  return Fault(board, proof);
}

std::string Referee::Fault(const Board& board, const ReviewedMove& move, const MoveReason& reason) {
  const Board after = After(board, move.column);
  const Token other = Opponent(move.player);
  if (reason.idea != Idea::Search && reason.proof.player != (reason.missed ? move.player : other)) {
    return "the proof is for the wrong side";
  }
  if (reason.idea == Idea::MissedBlock && !WinningColumn(board, other)) return "nothing to block";
  const Proof none;
  for (const std::string& fault :
       {LineFault(after, reason.line, reason.missed ? none : reason.proof),
        LineFault(board, reason.betterLine, reason.missed ? reason.proof : none),
        Fault(reason.missed ? board : after, reason.proof)}) {
    if (!fault.empty()) return fault;
  }
  return reason.betterLine.front() == move.better ? "" : "the better line starts elsewhere";
}

std::string Referee::Fault(const Puzzle& puzzle) {
  if (puzzle.solution.size() % 2 == 0) return "the solution ends with a reply";
  Board board = puzzle.BoardAfter();
  const int goal = puzzle.goal == PuzzleGoal::Win ? 1 : 0;
  if (engine_.SolveWeakly(board) != goal) return "the goal is not the position's";
  if (WinningColumn(board, board.ToMove()).has_value() != (puzzle.level == PuzzleLevel::Beginner)) {
    return "a win in one is for beginners, and only that";
  }
  for (std::size_t index = 0; index < puzzle.solution.size(); ++index) {
    const int chosen = puzzle.solution[index];
    if (index % 2 == 1) {
      if (Score(After(board, chosen)) != -Score(board)) return "a reply is not the best";
    } else if (index == 0 || !board.WouldWin(chosen, board.ToMove())) {
      for (const int column : OpenColumns(board)) {
        const bool reaches = -Score(After(board, column)) >= goal;
        if (reaches != (column == chosen)) return "the column is not the only right one";
      }
    }
    board.Play(chosen);
  }
  return "";
}

}  // namespace qd::connect4
