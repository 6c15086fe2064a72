#include "connect4/coach/tactics.h"

#include "connect4/coach/live_lines.h"
#include "connect4/engine/lookahead/line_board.h"
#include "connect4/engine/score.h"

namespace qd::connect4 {
namespace {

/// Searches the moves that leave the loser no choice, the shortest sequences first.
class ThreatSearch {
 public:
  ThreatSearch(const Board& board, Token winner)
      : board_(board), winner_(winner == Token::First ? 0 : 1) {}

  /// How the win ends, or Idea::Search if none was found.
  Idea Run(int mostMoves) {
    for (int moves = 1; moves <= mostMoves; ++moves) {
      cutShort_ = false;
      const Idea end = board_.Mover() == winner_ ? Attack(moves) : Defend(moves);
      if (end != Idea::Search || !cutShort_) return end;
    }
    return Idea::Search;
  }

  const std::vector<int>& Forced() const { return forced_; }

 private:
  static constexpr int mostPositions = 20'000;

  /// The columns in which a player could complete a line at once.
  struct Wins {
    int count = 0;
    int column = 0;
  };

  Wins WinsOf(int player) const {
    Wins wins;
    for (int column = 0; column < board_.Width(); ++column) {
      if (board_.Threatens(player, column)) wins = {wins.count + 1, column};
    }
    return wins;
  }

  Idea Attack(int moves) {
    if (WinsOf(winner_).count > 0) return Idea::WinInOne;
    if (++positions_ > mostPositions) return Idea::Search;
    if (moves == 1) {
      cutShort_ = true;
      return Idea::Search;
    }
    for (int index = 0; index < board_.Width(); ++index) {
      const int column = NthFromMiddle(board_.Width(), index);
      if (!board_.HasRoom(column)) continue;
      Play(column);
      const Idea end = WinsOf(winner_).count > 0 ? Defend(moves - 1) : Idea::Search;
      if (end != Idea::Search) return end;
      TakeBack();
    }
    return Idea::Search;
  }

  Idea Defend(int moves) {
    if (WinsOf(1 - winner_).count > 0) return Idea::Search;
    const Wins wins = WinsOf(winner_);
    if (wins.count == 0) return MustPlayUnder() ? Idea::PlayingUnder : Idea::Search;
    if (wins.count > 1) return Idea::DoubleThreat;
    if (board_.Threatens(winner_, wins.column, 1)) return Idea::StackedThreats;
    Play(wins.column);
    const Idea end = Attack(moves);
    if (end == Idea::Search) TakeBack();
    return end;
  }

  bool MustPlayUnder() const {
    for (int column = 0; column < board_.Width(); ++column) {
      if (board_.HasRoom(column) && !board_.Threatens(winner_, column, 1)) return false;
    }
    return true;
  }

  void Play(int column) {
    board_.Play(column);
    forced_.push_back(column);
  }

  void TakeBack() {
    board_.TakeBack(forced_.back());
    forced_.pop_back();
  }

  LineBoard board_;
  int winner_;
  std::vector<int> forced_;
  int positions_ = 0;
  /// Whether a longer sequence might still be found.
  bool cutShort_ = false;
};

/// The winner's threats that make this end.
std::vector<Slot> DecidingThreats(const Board& board, Token winner, Idea end) {
  std::vector<Slot> slots;
  for (const auto& [player, slot] : AllThreats(board)) {
    const int depth = slot.row - board.Height(slot.column);
    if (player != winner || depth > 1) continue;
    const bool onTop = !slots.empty() && slots.back().column == slot.column;
    if (depth == 0 || end == Idea::PlayingUnder || (end == Idea::StackedThreats && onTop)) {
      slots.push_back(slot);
    }
  }
  return slots;
}

}  // namespace

std::optional<Proof> ProveByTactics(const Board& board, Token winner, int mostMoves) {
  ThreatSearch search(board, winner);
  const Idea end = search.Run(mostMoves);
  if (end == Idea::Search) return std::nullopt;
  Proof proof{.idea = search.Forced().size() > 1 ? Idea::ForcedSequence : end,
              .player = winner,
              .wins = true,
              .forced = search.Forced()};
  const Board last = AfterAll(board, proof.forced);
  proof.threats = DecidingThreats(last, winner, end);
  for (const Slot slot : proof.threats) proof.lines.push_back(LineThrough(last, {winner, slot}));
  return proof;
}

}  // namespace qd::connect4
