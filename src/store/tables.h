#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "store/game_kind.h"
#include "store/schema.h"

namespace qd::store {

/// The words for the states of a stored game. A deleted one stays, for the statistics.
namespace status {
inline constexpr std::string_view open = "open";
inline constexpr std::string_view finished = "finished";
inline constexpr std::string_view deleted = "deleted";
}  // namespace status

/// A game of either kind, as it is stored. docs/storage.md describes each field.
struct StoredGame {
  std::string id;
  GameKind kind = GameKind::Sudoku;
  std::string status;
  std::string name;
  std::string player;
  std::string puzzle;
  bool repeated = false;
  std::int64_t started = 0;
  std::int64_t played = 0;
  std::int64_t elapsed = 0;
  std::int64_t revision = 0;
  /// JSON.
  std::string state;
};

/// A game's moves, each in JSON.
using StoredMoves = std::vector<std::string>;

/// A stored game with its moves.
struct WholeGame {
  StoredGame game;
  StoredMoves moves;
};

/// All the SQL on games and settings, for use within a transaction.
class Tables {
 public:
  explicit Tables(SQLite::Database& sql) : sql_(sql) {}

  /// The game of that key, if there is one.
  std::optional<StoredGame> Game(const std::string& id);
  /// The games, or those with one status, in the order in which they were last changed.
  std::vector<StoredGame> Games(std::string_view withStatus = {});
  /// The games on a Sudoku puzzle.
  std::vector<StoredGame> GamesOn(const std::string& puzzle);
  /// Those that stand, and then those that can be redone.
  StoredMoves Moves(const std::string& id);

  /// Adds or replaces a game, under a new revision, which it returns.
  std::int64_t Put(const StoredGame& game);
  /// Replaces the moves of a game from number `first` on.
  void PutMoves(const std::string& id, std::size_t first, const StoredMoves& moves);
  // These two are no reason for another program to copy the game, so they keep its revision.
  void SetName(const std::string& id, const std::string& name);
  void SetElapsed(const std::string& id, std::int64_t elapsed);

  /// All settings, by their keys.
  std::map<std::string, std::string> Settings();
  /// Adds or replaces one.
  void PutSetting(const std::string& key, const std::string& value);

 private:
  std::vector<StoredGame> Select(const std::string& condition, const std::string& value);

  SQLite::Database& sql_;
};

}  // namespace qd::store
