#include "store/tables.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/VariadicBind.h>

namespace qd::store {
namespace {

constexpr const char* gameColumns =
    "id, kind, status, name, player, puzzle, repeated, started, played, elapsed, revision, state";

template <typename... Values>
void Run(SQLite::Database& sql, const std::string& query, const Values&... values) {
  SQLite::Statement statement(sql, query);
  SQLite::bind(statement, values...);
  statement.exec();
}

}  // namespace

std::optional<StoredGame> Tables::Game(const std::string& id) {
  std::vector<StoredGame> found = Select("id = ?1", id);
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

std::vector<StoredGame> Tables::Games(std::string_view withStatus) {
  return Select("?1 IN ('', status)", std::string(withStatus));
}

std::vector<StoredGame> Tables::GamesOn(const std::string& puzzle) {
  return Select("puzzle = ?1", puzzle);
}

StoredMoves Tables::Moves(const std::string& id) {
  SQLite::Statement query(sql_, "SELECT move FROM moves WHERE game = ? ORDER BY number");
  query.bind(1, id);
  StoredMoves moves;
  while (query.executeStep()) moves.push_back(query.getColumn(0).getString());
  return moves;
}

std::int64_t Tables::Put(const StoredGame& game) {
  const std::int64_t revision =
      sql_.execAndGet("SELECT coalesce(max(revision), 0) + 1 FROM games").getInt64();
  // REPLACE would delete the row first, and make SQLite check every one of the game's moves.
  Run(sql_,
      std::string("INSERT INTO games (") + gameColumns +
          ") VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) ON CONFLICT (id) DO UPDATE "
          "SET status = ?3, name = ?4, player = ?5, repeated = max(repeated, ?7), played = ?9, "
          "elapsed = ?10, revision = ?11, state = ?12",
      game.id, std::string(KindName(game.kind)), game.status, game.name, game.player, game.puzzle,
      game.repeated ? 1 : 0, game.started, game.played, game.elapsed, revision, game.state);
  return revision;
}

void Tables::PutMoves(const std::string& id, std::size_t first, const StoredMoves& moves) {
  auto number = static_cast<std::int64_t>(first);
  Run(sql_, "DELETE FROM moves WHERE game = ? AND number >= ?", id, number);
  SQLite::Statement insert(sql_, "INSERT INTO moves (game, number, move) VALUES (?, ?, ?)");
  for (const std::string& move : moves) {
    SQLite::bind(insert, id, number++, move);
    insert.exec();
    insert.reset();
  }
}

void Tables::SetName(const std::string& id, const std::string& name) {
  Run(sql_, "UPDATE games SET name = ? WHERE id = ?", name, id);
}

void Tables::SetElapsed(const std::string& id, std::int64_t elapsed) {
  Run(sql_, "UPDATE games SET elapsed = max(elapsed, ?) WHERE id = ?", elapsed, id);
}

std::map<std::string, std::string> Tables::Settings() {
  SQLite::Statement query(sql_, "SELECT key, value FROM settings");
  std::map<std::string, std::string> settings;
  while (query.executeStep()) {
    settings[query.getColumn(0).getString()] = query.getColumn(1).getString();
  }
  return settings;
}

void Tables::PutSetting(const std::string& key, const std::string& value) {
  Run(sql_, "REPLACE INTO settings (key, value) VALUES (?, ?)", key, value);
}

std::vector<StoredGame> Tables::Select(const std::string& condition, const std::string& value) {
  SQLite::Statement query(sql_, std::string("SELECT ") + gameColumns + " FROM games WHERE " +
                                    condition + " ORDER BY revision");
  query.bind(1, value);
  const auto text = [&](int column) { return query.getColumn(column).getString(); };
  const auto number = [&](int column) { return query.getColumn(column).getInt64(); };
  std::vector<StoredGame> games;
  while (query.executeStep()) {
    const bool sudoku = text(1) == KindName(GameKind::Sudoku);
    games.push_back({text(0), sudoku ? GameKind::Sudoku : GameKind::ConnectFour, text(2), text(3),
                     text(4), text(5), number(6) != 0, number(7), number(8), number(9), number(10),
                     text(11)});
  }
  return games;
}

}  // namespace qd::store
