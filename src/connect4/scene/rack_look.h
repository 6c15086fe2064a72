#pragma once

#include <optional>
#include <vector>

#include "connect4/board/board.h"
#include "connect4/board/colour.h"
#include "connect4/board/marks.h"
#include "connect4/scene/verdict_look.h"

namespace qd::connect4 {

/// All that the board shows. A front end draws this and decides nothing.
struct RackLook {
  Board board;
  /// The colour of the player who moved first.
  Colour firstColour = Colour::Red;
  /// How much of its fall's time the latest disc has had, from 0 to 1.
  double fall = 1;
  /// The column that a person is about to play, if it is their turn.
  std::optional<int> cursor;
  /// One for each column, or none at all. They take the place of the waiting disc.
  std::vector<VerdictLook> verdicts;
  /// Where a hint points.
  std::optional<Slot> advised;
  Marks marks;

  Colour ColourOf(Token player) const {
    return (player == Token::First) == (firstColour == Colour::Red) ? Colour::Red : Colour::Yellow;
  }
  bool Falling() const { return fall < 1; }

  bool operator==(const RackLook&) const = default;
};

}  // namespace qd::connect4
