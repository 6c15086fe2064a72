#include "store/game_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "common/random.h"
#include "store/field.h"

namespace qd::store {
namespace {

bool CheatedInACopy(Tables& tables, const StoredGame& game) {
  return std::ranges::any_of(tables.GamesOn(game.puzzle), [&](const StoredGame& other) {
    try {
      return other.id != game.id && Field(other.state, "state")["cheated"].Flag();
    } catch (const BadData&) {
      return false;
    }
  });
}

}  // namespace

std::string PlayerIn(const std::map<std::string, std::string>& settings) {
  const auto name = settings.find(playerKey);
  if (name != settings.end() && !name->second.empty()) return name->second;
  const char* login = std::getenv("USER");
  return login != nullptr && *login != '\0' ? login : "Player";
}

StoredGame NewStoredGame() {
  const std::int64_t now = std::time(nullptr);
  return {.id = fmt::format("{:016x}", Random::FreshSeed()), .started = now, .played = now};
}

GameWriter::GameWriter(std::shared_ptr<Database> database, StoredGame saved, std::size_t savedMoves)
    : database_(std::move(database)), saved_(std::move(saved)), goodMoves_(savedMoves) {}

bool GameWriter::Write(StoredGame game, std::size_t unchangedMoves, std::size_t moveCount,
                       const MovesFrom& movesFrom) {
  goodMoves_ = std::min(goodMoves_, unchangedMoves);
  const bool onlyClock = game.state == saved_.state && goodMoves_ == moveCount;
  const bool written = database_->TryWrite([&](SQLite::Database& sql) {
    Tables tables(sql);
    const std::optional<StoredGame> there = tables.Game(game.id);
    const bool ours = there && there->revision == saved_.revision;
    if (onlyClock) {
      if (ours) tables.SetElapsed(game.id, game.elapsed);
      return;
    }
    if (there) game.name = there->name;
    if (there && !ours) game.id = NewStoredGame().id;
    if (saved_.revision == 0 && !game.puzzle.empty()) {
      game.repeated = !tables.GamesOn(game.puzzle).empty();
    }
    // A finished game keeps its day and its player, whatever is tidied up afterwards.
    const bool ends = game.status == status::finished;
    if (!ends || saved_.status != status::finished) {
      game.player = PlayerIn(tables.Settings());
      game.played = std::time(nullptr);
      if (ends && !game.puzzle.empty()) game.repeated |= CheatedInACopy(tables, game);
    }
    game.revision = tables.Put(game);
    const std::size_t first = ours ? goodMoves_ : 0;
    tables.PutMoves(game.id, first, movesFrom(first));
  });
  if (!written) return false;
  if (!onlyClock) database_->Recovered();
  saved_ = std::move(game);
  goodMoves_ = moveCount;
  return true;
}

}  // namespace qd::store
