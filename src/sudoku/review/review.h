#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/game/hint.h"
#include "sudoku/game/record.h"

// The review of a finished game, as plain values.
namespace qd::sudoku {

/// Something that the review has to say, on a board of its own.
struct ReviewRemark {
  enum class Kind : std::uint8_t { Mistake, Guess, Pause, Advice };

  Kind kind = Kind::Mistake;
  std::string heading;
  BoardState board;
  /// The remark, and then its reasons one by one.
  std::vector<HintReason> panels;
};

/// A stop on the way through the game: a move, an undo, or a remark between two moves.
struct ReviewFrame {
  /// What leads here from the frame before.
  Command change;
  /// How many moves have been made, with those that were undone.
  int move = 0;
  /// None in a game without times.
  std::optional<Duration> at;
  /// Its place on the time line, from 0 to Review::span.
  int place = 0;
  /// What the move did, and the cells that this names.
  std::string text;
  SpotSet cells;
  std::optional<ReviewRemark> remark;
};

/// A game from its start to the advice that ends it.
struct Review {
  static constexpr int span = 1000;

  /// The first is the puzzle as it began, with a summary. A pause lasts until the frame after it.
  std::vector<ReviewFrame> frames;
  /// The percentage of the blanks that was rightly filled, at even steps along the time line.
  std::vector<int> filled;
  /// The name of the technique most worth practising; empty if the puzzle calls for none.
  std::string technique;
};

/// All that a review needs, so that it can be made anywhere.
struct ReviewRequest {
  GameRecord record;
};

/// Is told how many of the moves have been looked at.
using ReviewProgress = std::function<void(std::int64_t done, std::int64_t total)>;

/// Throws Cancelled when asked to stop.
Review ReviewGame(const GameRecord& record, const ReviewProgress& progress = {},
                  CancelToken cancel = {});

}  // namespace qd::sudoku
