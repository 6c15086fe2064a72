#pragma once

#include <optional>

#include "common/clock.h"
#include "connect4/board/board.h"

namespace qd::terminal {

/// A disc on its way down.
struct Falling {
  int column = 0;
  /// From the board's height, just above it, down to where it lands.
  double row = 0;
};

/// Follows a board a little behind, so that its new discs are seen to fall, one after another.
class Dropper {
 public:
  explicit Dropper(connect4::Board board) : landed_(std::move(board)) {}

  /// Moves on to that moment. It jumps to the board unless that is one or two discs ahead.
  void Follow(const connect4::Board& board, Duration now, bool animate);

  /// The discs that have come to rest.
  const connect4::Board& Landed() const { return landed_; }
  const std::optional<Falling>& InTheAir() const { return falling_; }

 private:
  connect4::Board landed_;
  std::optional<Falling> falling_;
  Duration since_{0};
};

}  // namespace qd::terminal
