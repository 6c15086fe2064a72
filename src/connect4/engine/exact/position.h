#pragma once

#include <algorithm>

#include "connect4/board/board.h"
#include "connect4/engine/exact/geometry.h"

namespace qd::connect4 {

/// A position of an unfinished game in the exact search. The waiter is the player who just moved.
template <typename G>
struct Position {
  using Cells = typename G::Cells;
  using Lines = typename G::Lines;

  /// The position on a board of that geometry.
  static Position Of(const G& geometry, const Board& board) {
    Position position{};
    position.moverLines = position.waiterLines = geometry.allLines;
    position.heads = geometry.bottom;
    for (const int column : board.Moves()) {
      position = position.After(geometry, position.HeadOf(geometry, column));
    }
    return position;
  }

  /// The position after the mover takes a playable cell.
  Position After(const G& geometry, int cell) const {
    const Cells move = G::Bit(cell);
    const Lines& through = geometry.cells[cell].through;
    // A move seldom makes more than two threes, so two are read without asking.
    Lines threes = moverLines & twos & through;
    Cells threats = geometry.cellsOf[threes.TakeFirst()];
    do {
      threats |= geometry.cellsOf[threes.TakeFirst()];
    } while (threes.Any());
    threats |= (move & mover << 1 & mover << 2) << 1 & geometry.board;
    return {.mover = waiter,
            .waiter = mover | move,
            .heads = heads + move,
            .moverThreats = waiterThreats & ~move,
            .waiterThreats = (moverThreats | threats) & ~(mover | move),
            .moverLines = waiterLines - through,
            .waiterLines = moverLines,
            .ones = ones ^ through,
            .twos = twos | (ones & through),
            .discs = discs + 1,
            .lastCell = cell};
  }

  int HeadOf(const G& geometry, int column) const {
    return First(heads & (geometry.cells[geometry.Index(column, 0)].column));
  }
  Cells Empty(const G& geometry) const { return geometry.board & ~(mover | waiter); }
  Cells Playable(const G& geometry) const { return heads & geometry.board; }
  bool CanWinAtOnce() const { return (heads & moverThreats) != 0; }

  /// The moves after which the waiter cannot win at once.
  Cells SafeMoves(const G& geometry) const {
    const Cells forced = heads & waiterThreats;
    const Cells moves = forced | (Playable(geometry) & -Cells{forced == 0});
    return moves & ~(waiterThreats >> 1) & -Cells{WithoutFirst(forced) == 0};
  }

  /// A number that no other position has.
  Cells Key() const { return mover | heads; }
  /// A number that only this position and its mirror image have.
  Cells MirrorKey(const G& geometry) const { return std::min(Key(), geometry.Mirrored(Key())); }

  Cells mover;
  Cells waiter;
  /// The lowest empty cell of each column, which for a full one is the spare bit.
  Cells heads;
  /// The empty cells that would complete a line.
  Cells moverThreats;
  Cells waiterThreats;
  /// The lines that hold no disc of the other player.
  Lines moverLines;
  Lines waiterLines;
  /// The two bits of the number of discs on each line.
  Lines ones;
  Lines twos;
  int discs;
  int lastCell;
};

}  // namespace qd::connect4
