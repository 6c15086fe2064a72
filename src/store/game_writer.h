#pragma once

#include <functional>
#include <memory>

#include "common/journal.h"
#include "store/codec.h"
#include "store/database.h"

namespace qd::store {

/// The key of the setting that holds the player's name.
inline constexpr const char* playerKey = "player";

/// The player's name among these settings, or else the login name.
std::string PlayerIn(const std::map<std::string, std::string>& settings);

/// A game that is not in the database yet, with a new key, begun now.
StoredGame NewStoredGame();

/// Keeps one game's row and moves up to date. If another program has changed the game meanwhile,
/// this one goes on in a copy, so neither loses a move. After a failure it catches up at the next
/// save.
class GameWriter {
 public:
  /// Gives the game's moves from that number on.
  using MovesFrom = std::function<StoredMoves(std::size_t first)>;

  /// `saved` is the game as it was loaded, with that many moves, or a NewStoredGame.
  GameWriter(std::shared_ptr<Database> database, StoredGame saved, std::size_t savedMoves);

  /// Saves `game`, which is Saved() with its fields brought up to date.
  void Write(StoredGame game, std::size_t unchangedMoves, std::size_t moveCount,
             const MovesFrom& movesFrom);
  const StoredGame& Saved() const { return saved_; }

 private:
  std::shared_ptr<Database> database_;
  StoredGame saved_;
  /// How many of the moves in the database are known to be the game's.
  std::size_t goodMoves_;
};

/// The journal of either game.
template <typename Record>
class GameJournal final : public Journal<Record> {
 public:
  explicit GameJournal(GameWriter writer) : writer_(std::move(writer)) {}

  void Save(const Record& record, std::size_t unchangedMoves) override {
    StoredGame game = writer_.Saved();
    Encode(record, game);
    writer_.Write(std::move(game), unchangedMoves, record.history.Moves().size(),
                  [&](std::size_t first) { return EncodeMoves(record, first); });
  }
  std::string Id() const override { return writer_.Saved().id; }

 private:
  GameWriter writer_;
};

}  // namespace qd::store
