#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "connect4/coach/move_reason.h"

namespace qd::connect4 {

/// A review, with the reasons for its grades.
struct GameReport {
  Review review;
  /// One for each move; none for a best one.
  std::vector<std::optional<MoveReason>> reasons;
  /// How the game went, in a few sentences. The turning point is TurningPointText's to name.
  std::vector<std::string> story;
};

/// The mean of a player's moves from 0 to 100, if most of them could be judged.
std::optional<int> Accuracy(const Review& review, Token player);

/// "Accuracy: Red 83%, Yellow 61%.", or nothing if neither has one.
std::string AccuracyText(const Review& review, const PlayerNames& names = {});

/// MoveText of the move with this index, with its reason.
std::string ReportedMoveText(const GameReport& report, int index, const PlayerNames& names = {});

/// As Engine::ReviewGame. Each move may take the time once for its grade and once for its reason.
/// `onGraded` gets the report before the reasons are sought.
GameReport ReportGame(Engine& engine, const Board& game, const PlayerNames& names = {},
                      Seconds timePerMove = Seconds(1), const Engine::OnReviewed& onReviewed = {},
                      CancelToken cancel = {},
                      const std::function<void(const GameReport&)>& onGraded = {});

}  // namespace qd::connect4
