#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "connect4/board/board.h"

namespace qd::connect4 {

/// Moves from the empty board.
struct Variation {
  /// Empty for one that the player made up.
  std::string title;
  std::vector<int> moves;
  /// The number of discs from which on the moves are the coach's best play, if they are.
  std::optional<int> bestFrom;
};

/// Lines of play on one board, and a place in one of them. No move loses a line.
class Variations {
 public:
  /// One line, at its end.
  explicit Variations(const Board& position, std::string title = {});

  const Board& GetBoard() const { return board_; }
  const std::vector<Variation>& All() const { return lines_; }
  int Current() const { return current_; }
  /// The rest of the current line; and the same if that is best play, or else nothing.
  std::span<const int> Ahead() const;
  std::span<const int> BestAhead() const;
  /// The number of discs after which a line parts from all those before it.
  int Fork(int line) const;

  /// Goes to that many discs of a line, or as near as it can.
  void GoTo(int line, int discs);
  void Step(int moves) { GoTo(current_, board_.DiscCount() + moves); }
  /// Follows a line that has this move, or else lengthens the player's own or branches off. Throws
  /// IllegalMove.
  void Play(int column);
  /// Makes best play from here the current line, and stays.
  void FollowBest(const std::vector<int>& moves, std::string title);
  /// Goes to a position of the same shape.
  void Reach(const Board& position);

 private:
  void Enter(Variation line, int discs);

  std::vector<Variation> lines_;
  int current_ = 0;
  Board board_;
};

}  // namespace qd::connect4
