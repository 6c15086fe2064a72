#include "connect4/coach/best_play.h"

#include <algorithm>

#include "connect4/coach/live_lines.h"
#include "connect4/coach/tactics.h"
#include "connect4/engine/analysis.h"
#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

/// A win in so few moves is better shown by its threats than by a strategy for the whole board.
constexpr int quickWinMoves = 4;
/// The longest forced sequence that is looked for where the score is not known.
constexpr int longestUnsolvedWin = 12;

bool SameCells(const Board& one, const Board& other) {
  for (int column = 0; column < one.GetShape().width; ++column) {
    for (int row = 0; row < one.GetShape().height; ++row) {
      if (one.At({column, row}) != other.At({column, row})) return false;
    }
  }
  return true;
}

/// The other side's lines that plain follow-up would not stop.
int Obstacles(const Board& board, Token player) {
  const auto claimed = [&](Slot slot) {
    return slot.row > board.Height(slot.column) && (board.GetShape().height - slot.row) % 2 == 1;
  };
  return static_cast<int>(
      std::ranges::count_if(LiveLines(board, Opponent(player)), [&](const LiveLine& line) {
        return line.step.column != 0 && std::ranges::none_of(line.Gaps(), claimed);
      }));
}

/// How many equally good lines are followed side by side. Just past the opening book, each costs
/// the solver most.
std::size_t LinesToFollow(const Board& board) {
  return board.DiscCount() > 8 && board.DiscCount() < 14 ? 4 : 8;
}

std::optional<Proof> ProveAtOnce(const Board& board, Token player, Aim aim, int mostMoves) {
  if (auto proof = ProveByTactics(board, player, mostMoves)) return proof;
  return board.ToMove() == player ? std::nullopt : ProveByStrategy(board, aim);
}

std::optional<Proof> ProveUnsolved(const Board& board, Token player, Aim aim, int mostLead,
                                   const Budget& budget) {
  if (auto proof = ProveAtOnce(board, player, aim, longestUnsolvedWin)) return proof;
  if (board.ToMove() != player || mostLead < 1) return std::nullopt;
  for (const int column : OpenColumns(board)) {
    const Board next = After(board, column);
    if (next.IsOver() || budget.Spent()) break;
    if (auto proof = ProveByStrategy(next, aim)) {
      proof->lead = {column};
      return proof;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Proof> BestPlay::Prove(const Board& board, std::optional<int> score, Token player,
                                     Aim aim, int mostLead) const {
  if (board.IsOver() || mostLead < 0) return std::nullopt;
  if (!score) return ProveUnsolved(board, player, aim, mostLead, budget_);
  const Stop start{board, *score, {}};
  const Verdict verdict = Verdict::FromScore(board, *score);
  if (verdict.winner == player && verdict.moves <= quickWinMoves) {
    const auto byThreats = [&](const Board& later, int moves) {
      auto proof = ProveByTactics(later, player, moves);
      const bool waits = proof && proof->idea == Idea::PlayingUnder;
      return waits && later.DiscCount() > board.DiscCount() ? std::nullopt : proof;
    };
    // A win in one that no tactic comes before was given away by a loser who had to.
    auto proof = Follow(start, player, std::min(mostLead, 2 * verdict.moves - 2), byThreats);
    if (proof && (proof->idea != Idea::WinInOne || proof->lead.empty())) return proof;
  }
  return Follow(start, player, mostLead, [&](const Board& later, int moves) {
    return ProveAtOnce(later, player, aim, moves);
  });
}

template <typename Attempt>
std::optional<Proof> BestPlay::Follow(const Stop& start, Token player, int mostLead,
                                      const Attempt& attempt) const {
  const auto prove = [&](const Stop& stop) {
    std::optional<Proof> proof =
        attempt(stop.board, Verdict::FromScore(stop.board, stop.score).moves);
    if (proof) proof->lead = stop.lead;
    return proof;
  };
  if (auto proof = prove(start)) return proof;
  std::vector<Stop> stops = {start};
  for (int lead = 1; solver_ != nullptr && lead <= mostLead && !budget_.Spent(); ++lead) {
    // A proof costs less than the solver does, so a move is put to the solver only afterwards.
    std::vector<Step> steps;
    for (const Stop& stop : stops) {
      for (const int column : Candidates(stop, player)) {
        Stop next{After(stop.board, column), -stop.score, stop.lead};
        next.lead.push_back(column);
        if (next.board.IsOver()) continue;
        if (auto proof = prove(next); proof && IsBest(stop, column)) return proof;
        steps.push_back({&stop, std::move(next)});
      }
    }
    if (lead < mostLead) stops = Narrow(std::move(steps), player);
  }
  return std::nullopt;
}

std::vector<BestPlay::Stop> BestPlay::Narrow(std::vector<Step> steps, Token player) const {
  for (Step& step : steps) step.obstacles = Obstacles(step.to.board, player);
  std::ranges::stable_sort(steps, {}, &Step::obstacles);
  std::vector<Stop> stops;
  for (Step& step : steps) {
    if (stops.size() == LinesToFollow(step.to.board)) break;
    const auto isSame = [&](const Stop& stop) { return SameCells(stop.board, step.to.board); };
    if (std::ranges::any_of(stops, isSame) || !IsBest(*step.from, step.to.lead.back())) continue;
    stops.push_back(std::move(step.to));
  }
  return stops;
}

std::vector<int> BestPlay::Candidates(const Stop& stop, Token player) const {
  if (const auto column = UrgentColumn(stop.board)) return {*column};
  if (stop.score != 0 || stop.board.ToMove() == player) {
    return solver_->Ranked(stop.board, stop.score);
  }
  // Many moves keep a draw by giving up. Only the one that tries hardest to win tests a defence.
  for (const int column : solver_->Ranked(stop.board, 1)) {
    if (IsBest(stop, column)) return {column};
  }
  return {};
}

bool BestPlay::IsBest(const Stop& stop, int column) const {
  return solver_->Reaches(stop.board, column, stop.score, budget_).value_or(false);
}

std::vector<int> BestPlay::BestPart(const Board& board, int score,
                                    std::span<const int> line) const {
  Stop stop{board, score, {}};
  for (const int column : line.first(std::min<std::size_t>(line.size(), longestLead))) {
    if (solver_ == nullptr || !stop.board.HasRoom(column)) break;
    if (After(stop.board, column).IsOver() || !IsBest(stop, column)) break;
    stop.board.Play(column);
    stop.score = -stop.score;
    stop.lead.push_back(column);
  }
  return stop.lead;
}

std::vector<int> BestPlay::Line(const Board& board, std::optional<int> score,
                                const Proof& proof) const {
  std::vector<int> line = proof.lead;
  line.insert(line.end(), proof.forced.begin(), proof.forced.end());
  for (Board later = AfterAll(board, line); !later.IsOver(); later.Play(line.back())) {
    std::optional<int> column = UrgentColumn(later);
    if (!column && score && solver_ != nullptr) {
      column = ColumnThatReaches(*solver_, later, line.size() % 2 == 0 ? *score : -*score, budget_);
    }
    if (!column) break;
    line.push_back(*column);
  }
  return line;
}

}  // namespace qd::connect4
