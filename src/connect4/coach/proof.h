#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "connect4/board/marks.h"
#include "connect4/coach/idea.h"

// What a reason consists of, as plain values that a page can draw.

namespace qd::connect4 {

/// Two empty cells, of which the other side is never to get both.
struct CellPair {
  enum class Kind : std::uint8_t {
    /// The player never takes `first`, and takes `second`, on top of it, when the other does.
    Claim,
    /// `second` is on top of `first`. The player takes one when the other takes one.
    Stacked,
    /// Likewise, but both can be played now.
    Playable
  };

  Kind kind = Kind::Claim;
  Slot first;
  Slot second;

  bool operator==(const CellPair&) const = default;
};

/// A line that the other side has room for, and why it will never be completed.
struct StoppedLine {
  enum class Cause : std::uint8_t {
    /// It needs a claimed cell.
    Claim,
    /// It needs both cells of a pair.
    Pair,
    /// One of the player's own lines would be complete before it.
    TooLate
  };

  Cause cause = Cause::Claim;
  std::vector<Slot> cells;
};

/// Fixed answers that stop every line of the side to move. Where no pair calls for an answer, the
/// player takes any cell that is not the `first` of a claim; parity sees to it that there is one.
struct Strategy {
  std::vector<CellPair> pairs;
  /// Claims lie on rows of the top row's parity, but in these columns on the other rows.
  std::vector<int> turnedColumns;
  /// Whether the columns that are not turned may have claims.
  bool claimsElsewhere = true;
  std::vector<StoppedLine> stopped;
};

/// Why a player wins, or cannot lose. Columns count from 0.
struct Proof {
  Idea idea = Idea::Search;
  Token player = Token::None;
  /// If not, the player is only proved not to lose.
  bool wins = false;
  /// The moves of best play that come before the idea is on the board.
  std::vector<int> lead;
  /// The moves after those: the player's threats, and the blocks that they force.
  std::vector<int> forced;
  /// The player's threats that decide, once all those moves are played.
  std::vector<Slot> threats;
  /// The player's lines that decide. A winning strategy starts with those that it aims at.
  std::vector<std::vector<Slot>> lines;
  /// For an odd or even threat and for follow-up.
  Strategy strategy;
};

/// One sentence of an explanation, and what to show with it.
struct Statement {
  std::string text;
  /// How many moves of the explanation's line are on the board by its end.
  int played = 0;
  /// The cells that it speaks of.
  std::vector<Slot> cells;
};

}  // namespace qd::connect4
