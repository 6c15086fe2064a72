#include "store/store.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "common/random.h"
#include "common/text.h"
#include "store/exchange.h"
#include "store/game_journal.h"
#include "store/merge.h"
#include "store/score_keeper.h"

namespace qd::store {
namespace {

constexpr const char* setupKey = "connect4.setup";

using Preference = std::pair<const char*, bool sudoku::Preferences::*>;
constexpr std::array<Preference, 4> preferenceKeys = {{
    {"sudoku.cleanNotes", &sudoku::Preferences::cleanNotes},
    {"sudoku.markWrong", &sudoku::Preferences::markWrong},
    {"sudoku.highlight", &sudoku::Preferences::highlight},
    {"sudoku.digitFirst", &sudoku::Preferences::digitFirst},
}};

std::string Environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void CheckLength(const std::string& name) {
  if (name.size() <= Store::longestName) return;
  throw std::invalid_argument(fmt::format("a name may be {} bytes long, and this one has {}",
                                          Store::longestName, name.size()));
}

/// The result of a query on one state of the tables.
template <typename Query>
auto Ask(Database& database, Query query) {
  decltype(query(std::declval<Tables>())) result{};
  database.Read([&](SQLite::Database& sql) { result = query(Tables(sql)); });
  return result;
}

template <typename Record>
auto NewJournal(std::shared_ptr<Database> database, std::shared_ptr<Backlog> backlog) {
  return std::make_unique<GameJournal<Record>>(
      std::make_shared<GameWriter>(std::move(database), NewStoredGame(), 0), std::move(backlog));
}

/// A game as it was last played, and its writer. Its key is empty if there is no such game.
Backlog::Entry Latest(const std::shared_ptr<Database>& database, const Backlog& backlog,
                      const std::string& id) {
  if (const Backlog::Entry* waiting = backlog.Find(id)) return *waiting;
  const WholeGame whole = Ask(*database, [&](Tables tables) {
    return WholeGame{tables.Game(id).value_or(StoredGame()), tables.Moves(id)};
  });
  return {std::make_shared<GameWriter>(database, whole.game, whole.moves.size()), whole};
}

/// The games from the tables, brought up to date with the backlog, whose games come last.
std::vector<StoredGame> WithBacklog(std::vector<StoredGame> games, const Backlog& backlog) {
  std::erase_if(games, [&](const StoredGame& game) { return backlog.Find(game.id) != nullptr; });
  for (const Backlog::Entry& entry : backlog.Entries()) games.push_back(entry.whole.game);
  return games;
}

WholeGame WithMoves(const StoredGame& game, Tables& tables, const Backlog& backlog) {
  const Backlog::Entry* waiting = backlog.Find(game.id);
  return {game, waiting != nullptr ? waiting->whole.moves : tables.Moves(game.id)};
}

template <typename Record, typename Game>
void ResumeAs(const std::shared_ptr<Database>& database, const std::shared_ptr<Backlog>& backlog,
              GameKind kind, Game& game, const std::string& id) {
  // Its clock would be a little behind if the game in play were loaded again.
  if constexpr (std::is_same_v<Game, sudoku::Game>) {
    if (game.Id() == id) game.SetPaused(true);
  }
  const auto [writer, whole] = Latest(database, *backlog, id);
  if (whole.game.id.empty() || whole.game.kind != kind || whole.game.status == status::deleted) {
    throw std::runtime_error(
        fmt::format("there is no saved {} game {}", KindName(kind), Quoted(id)));
  }
  try {
    game.Start(Decode<Record>(whole.game, whole.moves),
               std::make_unique<GameJournal<Record>>(writer, backlog));
  } catch (const BadData& error) {
    throw BadData(fmt::format("the saved game {} cannot be read: {}", id, error.what()));
  }
}

template <typename Game>
std::string ExportOne(Database& database, const Game& game) {
  StoredGame stored = Ask(
      database, [&](Tables tables) { return tables.Game(game.Id()).value_or(NewStoredGame()); });
  Encode(game.Record(), stored);
  return WriteArchive({.games = {{stored, EncodeMoves(game.Record())}}});
}

void Summarise(const sudoku::GameRecord& record, Save& save) {
  const int blanks = record.puzzle.Givens().CellsWith(0).Size();
  const int filled = blanks - ValuesOf(record.Replay()).CellsWith(0).Size();
  save.summary =
      fmt::format("{}, {} of {} filled, {}", record.level ? LevelName(*record.level) : "unrated",
                  filled, blanks, FormatDuration(record.tally.elapsed));
  if (save.name.empty()) save.name = record.title;
}

void Summarise(const connect4::GameRecord& record, Save& save) {
  const connect4::Setup& setup = record.setup;
  const std::string sides =
      setup.twoPlayers
          ? "two players"
          : fmt::format("{} against {}", ColourName(setup.colour), LevelName(setup.level));
  save.summary = fmt::format("{}, {}, {}", sides, setup.shape.SizeName(),
                             Counted(static_cast<std::int64_t>(record.history.Done()), "disc"));
}

/// Hands the record of a game of either kind to `use`. False if it cannot be read.
template <typename Use>
bool WithRecord(const WholeGame& whole, Use use) {
  try {
    if (whole.game.kind == GameKind::Sudoku) {
      use(Decode<sudoku::GameRecord>(whole.game, whole.moves));
    } else {
      use(Decode<connect4::GameRecord>(whole.game, whole.moves));
    }
    return true;
  } catch (const BadData&) {
    return false;
  }
}

Save SaveOf(const WholeGame& whole) {
  const StoredGame& game = whole.game;
  Save save{game.id, game.kind, game.name, "cannot be read", Date::Local(game.played)};
  WithRecord(whole, [&](const auto& record) { Summarise(record, save); });
  return save;
}

}  // namespace

std::string Store::DefaultFolder() {
  if (std::string home = Environment("QUADRILLE_HOME"); !home.empty()) return home;
  const std::string data = Environment("XDG_DATA_HOME");
  return (data.empty() ? Environment("HOME") + "/.local/share" : data) + "/quadrille";
}

Store::Store(const std::string& folder, Warn warn)
    : database_(std::make_shared<Database>(folder, std::move(warn))),
      backlog_(std::make_shared<Backlog>()) {}

bool Store::Saving() const { return database_->Saving() && backlog_->Entries().empty(); }

bool Store::CatchUp() {
  backlog_->CatchUp();
  return backlog_->Entries().empty();
}

void Store::Begin(sudoku::Game& game, sudoku::GameRecord record) {
  if (record.daily) {
    const std::string puzzle = record.puzzle.Givens().ToLine();
    const auto saved = Ask(*database_, [&](Tables tables) { return tables.GamesOn(puzzle); });
    for (const StoredGame& begun : WithBacklog(saved, *backlog_)) {
      if (begun.puzzle == puzzle && begun.status == status::open) return Resume(game, begun.id);
    }
  }
  auto journal = NewJournal<sudoku::GameRecord>(database_, backlog_);
  journal->Save(record, 0);
  game.Start(std::move(record), std::move(journal));
}

void Store::Begin(connect4::Game& game, connect4::GameRecord record) {
  auto journal = NewJournal<connect4::GameRecord>(database_, backlog_);
  if (!record.practice) SetSetting(setupKey, EncodeSetup(record.setup));
  journal->Save(record, 0);
  game.Start(std::move(record), std::move(journal));
}

void Store::Resume(sudoku::Game& game, const std::string& id) {
  ResumeAs<sudoku::GameRecord>(database_, backlog_, GameKind::Sudoku, game, id);
}

void Store::Resume(connect4::Game& game, const std::string& id) {
  ResumeAs<connect4::GameRecord>(database_, backlog_, GameKind::ConnectFour, game, id);
}

std::vector<Save> Store::Saves(std::optional<GameKind> kind, std::size_t most) {
  return Ask(*database_, [&](Tables tables) {
    const std::vector<StoredGame> games = WithBacklog(tables.Games(status::open), *backlog_);
    std::vector<Save> saves;
    for (auto game = games.rbegin(); game != games.rend() && saves.size() < most; ++game) {
      if (game->status != status::open || game->kind != kind.value_or(game->kind)) continue;
      saves.push_back(SaveOf(WithMoves(*game, tables, *backlog_)));
    }
    return saves;
  });
}

bool Store::Rename(const std::string& id, const std::string& name) {
  CheckLength(name);
  backlog_->CatchUp();
  if (!Ask(*database_, [&](Tables tables) { return tables.Game(id); })) return false;
  return database_->TryWrite([&](SQLite::Database& sql) { Tables(sql).SetName(id, name); });
}

bool Store::Delete(const std::string& id) {
  backlog_->CatchUp();
  return backlog_->Find(id) == nullptr && database_->TryWrite([&](SQLite::Database& sql) {
    Tables tables(sql);
    std::optional<StoredGame> game = tables.Game(id);
    if (!game) return;
    game->status = status::deleted;
    game->name.clear();
    tables.Put(*game);
  });
}

Scores Store::GetScores(Date today) {
  return ComputeScores(Ask(*database_, [](Tables tables) { return tables.Games(); }), today);
}

std::string Store::Setting(const std::string& key, const std::string& fallback) {
  const auto settings = Ask(*database_, [](Tables tables) { return tables.Settings(); });
  return settings.contains(key) ? settings.at(key) : fallback;
}

void Store::SetSetting(const std::string& key, const std::string& value) {
  if (Setting(key, value + "?") == value) return;
  if (database_->TryWrite([&](SQLite::Database& sql) { Tables(sql).PutSetting(key, value); })) {
    backlog_->CatchUp();
  }
}

std::string Store::PlayerName() {
  return PlayerIn(Ask(*database_, [](Tables tables) { return tables.Settings(); }));
}

void Store::SetPlayerName(const std::string& name) {
  CheckLength(name);
  SetSetting(playerKey, std::string(Trim(name)));
}

sudoku::Preferences Store::SudokuPreferences() {
  sudoku::Preferences preferences;
  for (const auto& [key, member] : preferenceKeys) {
    preferences.*member = Setting(key, preferences.*member ? "on" : "off") == "on";
  }
  return preferences;
}

void Store::SetSudokuPreferences(const sudoku::Preferences& preferences) {
  for (const auto& [key, member] : preferenceKeys) {
    SetSetting(key, preferences.*member ? "on" : "off");
  }
}

connect4::Setup Store::LastSetup() {
  connect4::Setup setup;
  try {
    setup = DecodeSetup(Field(Setting(setupKey), setupKey));
  } catch (const BadData&) {
    setup = {};
  }
  setup.seed = Random::FreshSeed();
  return setup;
}

std::string Store::Export() {
  if (!database_->Whole()) throw std::runtime_error("the saved games could not be read");
  Archive archive = Ask(*database_, [&](Tables tables) {
    Archive all{tables.Settings()};
    for (const StoredGame& game : WithBacklog(tables.Games(), *backlog_)) {
      all.games.push_back(WithMoves(game, tables, *backlog_));
    }
    return all;
  });
  // One such game would make Import refuse the whole file.
  std::erase_if(archive.games, [&](const WholeGame& whole) {
    if (WithRecord(whole, [](const auto& /*record*/) {})) return false;
    database_->Tell("The game " + Quoted(whole.game.id) + " cannot be read, and is left out.");
    return true;
  });
  return WriteArchive(archive);
}

std::string Store::Export(const sudoku::Game& game) { return ExportOne(*database_, game); }

std::string Store::Export(const connect4::Game& game) { return ExportOne(*database_, game); }

bool Store::IsExport(std::string_view content) { return LooksLikeArchive(content); }

Imported Store::Import(std::string_view content, Purpose purpose) {
  Archive archive = ReadArchive(content);
  const bool asSaved = purpose == Purpose::Play && archive.games.size() == 1 &&
                       archive.games.front().game.status == status::open;
  Imported imported;
  backlog_->CatchUp();
  database_->Write([&](SQLite::Database& sql) {
    Tables tables(sql);
    const auto settings = tables.Settings();
    for (const auto& [key, value] : archive.settings) {
      if (!settings.contains(key)) tables.PutSetting(key, value);
    }
    for (WholeGame& whole : archive.games) {
      ++(Merge(tables, whole, asSaved) ? imported.added : imported.known);
      const StoredGame here = tables.Game(whole.game.id).value();
      if (here.status == status::open)
        imported.saves.push_back(SaveOf({here, tables.Moves(here.id)}));
    }
  });
  return imported;
}

}  // namespace qd::store
