#pragma once

#include <array>
#include <optional>
#include <vector>

#include "connect4/board/board.h"

namespace qd::connect4 {

/// An empty cell that would complete a line of this player's.
struct Threat {
  Token player = Token::First;
  Slot slot;

  bool operator==(const Threat&) const = default;
};

/// What is drawn on a board to explain it.
struct Marks {
  /// The columns of a line of play, from the side to move on, shown as numbered discs.
  std::vector<int> ghosts;
  std::vector<Threat> threats;
  /// Cells to look at, and lines, each from one end to the other.
  std::vector<Slot> lit;
  std::vector<std::vector<Slot>> lines;
  /// Of a strategy: whose it is, the cells that it secures, and the pairs of which it gets one.
  Token keeper = Token::None;
  std::vector<Slot> secured;
  std::vector<std::array<Slot, 2>> pairs;
  /// Where a wrong move landed that is not on the board.
  std::optional<Slot> crossed;
  /// Whether odd and even rows are told apart.
  bool rows = false;

  bool operator==(const Marks&) const = default;
};

/// What the marks put in one slot. Where several fall on it, it has the first kind.
struct SlotMark {
  enum class Kind : std::uint8_t { None, Ghost, Threat, Crossed, Secured, Paired };

  Kind kind = Kind::None;
  /// Token::None for a cross or a pair, and for a threat of both players.
  Token player = Token::None;
  /// A ghost's place in its line or a pair's among the pairs, from 1.
  int number = 0;
  /// Whether it is lit, or on a line.
  bool lit = false;

  bool operator==(const SlotMark&) const = default;
};

SlotMark MarkAt(const Board& board, const Marks& marks, Slot slot);

}  // namespace qd::connect4
