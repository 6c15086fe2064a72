#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "connect4/coach/comments.h"
#include "connect4/engine/engine.h"

// What a game in play asks of the engine, as plain values, so that it can be answered anywhere.
namespace qd::connect4 {

struct EngineRequest {
  enum class Kind : std::uint8_t { Move, Hint, Review, Verdicts, Position };

  Kind kind = Kind::Move;
  Board board;
  /// For a move.
  Level level = Level::Perfect;
  std::uint64_t seed = 0;
  PlayerNames names;
  /// For a position: the line that its reason is to keep to.
  std::vector<int> along;
};

/// What is known before the answer is.
struct EngineNews {
  int reviewedMoves = 0;
  Analysis verdicts;
  /// These come before their reasons.
  std::optional<Hint> hint;
  std::optional<GameComments> review;
};

struct ReasonedHint {
  Hint hint;
  Comment comment;
};

/// In the order of the kinds of request. A move is a column from 0.
using EngineAnswer = std::variant<int, ReasonedHint, GameComments, Analysis, PositionComments>;

/// Answers on the calling thread, within the time that a player is willing to wait.
EngineAnswer AskEngine(Engine& engine, const EngineRequest& request,
                       const std::function<void(const EngineNews&)>& report,
                       CancelToken cancel = {});

}  // namespace qd::connect4
