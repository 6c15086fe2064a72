#pragma once

#include <optional>
#include <span>
#include <vector>

#include "connect4/coach/strategy.h"
#include "connect4/engine/exact/solver.h"

namespace qd::connect4 {

/// Follows best play, to an idea or to the end of the game. A `score` is the exact one of the
/// board that it comes with. Unless the budget runs out, no answer depends on earlier searches.
class BestPlay {
 public:
  /// The most discs that are played before an idea is on the board.
  static constexpr int longestLead = 12;

  /// A null solver stands for a shape that it does not cover.
  BestPlay(Solver* solver, const Budget& budget) : solver_(solver), budget_(budget) {}

  /// The proof with the shortest lead, of at most `mostLead` discs, that the player reaches the
  /// aim. Without a score there is no best play to follow, and the lead is at most one move.
  std::optional<Proof> Prove(const Board& board, std::optional<int> score, Token player, Aim aim,
                             int mostLead = longestLead) const;

  /// The proof's moves, and best play from there to the end, as far as it is known.
  std::vector<int> Line(const Board& board, std::optional<int> score, const Proof& proof) const;

  /// The start of a line, up to the longest lead, that is best play for both sides.
  std::vector<int> BestPart(const Board& board, int score, std::span<const int> line) const;

 private:
  /// A position that best play leads to.
  struct Stop {
    Board board;
    int score;
    std::vector<int> lead;
  };

  /// A move from a stop, which may not be a best one.
  struct Step {
    const Stop* from;
    Stop to;
    int obstacles = 0;
  };

  /// `attempt` tries to prove a position, given the winner's moves that are left.
  template <typename Attempt>
  std::optional<Proof> Follow(const Stop& start, Token player, int mostLead,
                              const Attempt& attempt) const;
  /// The few steps that are best play and worth following, the nearest to a strategy first.
  std::vector<Stop> Narrow(std::vector<Step> steps, Token player) const;
  std::vector<int> Candidates(const Stop& stop, Token player) const;
  bool IsBest(const Stop& stop, int column) const;

  Solver* solver_;
  Budget budget_;
};

}  // namespace qd::connect4
