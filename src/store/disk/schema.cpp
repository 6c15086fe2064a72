#include "store/disk/schema.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>

#include <array>

#include "store/disk/sql_transaction.h"
#include "store/players.h"
#include "store/score_lists.h"

namespace qd::store {

std::span<const char* const> Migrations() {
  static constexpr std::array steps = {R"(
    CREATE TABLE games (
      id TEXT PRIMARY KEY NOT NULL,
      kind TEXT NOT NULL,
      status TEXT NOT NULL,
      name TEXT NOT NULL,
      player TEXT NOT NULL,
      puzzle TEXT NOT NULL,
      repeated INTEGER NOT NULL,
      started INTEGER NOT NULL,
      played INTEGER NOT NULL,
      elapsed INTEGER NOT NULL,
      revision INTEGER NOT NULL,
      state TEXT NOT NULL
    );
    CREATE INDEX games_by_puzzle ON games (puzzle);
    CREATE INDEX games_by_revision ON games (revision);
    CREATE TABLE moves (
      game TEXT NOT NULL REFERENCES games (id),
      number INTEGER NOT NULL,
      move TEXT NOT NULL,
      PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE settings (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL) WITHOUT ROWID;
  )",
                                       R"(
    DROP INDEX games_by_puzzle;
    CREATE INDEX games_by_player ON games (player, puzzle, started);
    CREATE INDEX open_games ON games (revision, kind, player) WHERE status = 'open';
    CREATE INDEX finished_games ON games (played, revision, kind, player) WHERE status = 'finished';
    CREATE TABLE scores (
      game TEXT NOT NULL,
      list TEXT NOT NULL,
      player TEXT NOT NULL,
      value INTEGER NOT NULL,
      played INTEGER NOT NULL,
      revision INTEGER NOT NULL,
      detail INTEGER NOT NULL,
      hints INTEGER NOT NULL,
      mistakes INTEGER NOT NULL,
      PRIMARY KEY (game, list)
    ) WITHOUT ROWID;
    CREATE INDEX scores_of_everyone
      ON scores (list, value, played, revision, player, detail, hints, mistakes);
    CREATE INDEX scores_by_player
      ON scores (list, player, value, played, revision, detail, hints, mistakes);
    CREATE TABLE score_counts (
      list TEXT NOT NULL,
      value INTEGER NOT NULL,
      player TEXT NOT NULL,
      entries INTEGER NOT NULL,
      PRIMARY KEY (list, value, player)
    ) WITHOUT ROWID;
    CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
      INSERT INTO score_counts VALUES (new.list, new.value, new.player, 1)
        ON CONFLICT DO UPDATE SET entries = entries + 1;
    END;
    CREATE TRIGGER score_removed AFTER DELETE ON scores BEGIN
      UPDATE score_counts SET entries = entries - 1
        WHERE (list, value, player) = (old.list, old.value, old.player);
      DELETE FROM score_counts
        WHERE (list, value, player) = (old.list, old.value, old.player) AND entries = 0;
    END;
  )",
                                       R"(
    -- No table changes. A Sudoku's state may now hold rules, which a program that knows only the
    -- steps before would take for those of a classic puzzle.
  )"};
  return steps;
}

int SchemaVersion(SQLite::Database& sql) { return sql.execAndGet("PRAGMA user_version").getInt(); }

void Migrate(SQLite::Database& sql, std::span<const char* const> steps) {
  const auto latest = static_cast<int>(steps.size());
  if (SchemaVersion(sql) >= latest) return;
  SQLite::Transaction transaction(sql, SQLite::TransactionBehavior::IMMEDIATE);
  for (int step = SchemaVersion(sql); step < latest; ++step) {
    sql.exec(steps[step]);
    sql.exec(fmt::format("PRAGMA user_version = {}", step + 1));
  }
  SqlTransaction data(sql);
  // Version 1 let an import bring games without a name.
  data.RenamePlayer("", StoredPlayer(data));
  ScoreAllGames(data);
  sql.exec(fmt::format("PRAGMA application_id = {}", applicationId));
  transaction.commit();
}

}  // namespace qd::store
