#include "web/host/record_tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "common/text.h"
#include "web/host/game_row.h"

namespace qd::web {
namespace {

using store::ScoreEntry;
using store::StoredGame;

const std::string gamePrefix = "game/";
const std::string settingPrefix = "setting/";
/// A record holds this many moves, a line each: so a move costs the same in a long game, and a
/// start reads few records.
constexpr std::size_t movesInRecord = 64;

std::string MovesKey(const std::string& id, std::size_t part) {
  return fmt::format("moves/{}/{}", id, part);
}

}  // namespace

void RecordTables::Apply(const std::string& key, std::optional<std::string> text) {
  const auto old = records_.find(key);
  std::optional<std::string> before;
  if (old != records_.end()) before = old->second;
  if (before == text) return;
  undo_.try_emplace(key, std::move(before));
  if (key.starts_with(gamePrefix)) {
    const std::string id = key.substr(gamePrefix.size());
    rows_.erase(id);
    if (std::optional<Row> row = text ? DecodeRow(id, *text) : std::nullopt) {
      revision_ = std::max(revision_, row->game.revision);
      rows_[id] = std::move(*row);
    } else if (text) {
      allReadable_ = false;
    }
  }
  if (text) {
    records_[key] = std::move(*text);
  } else {
    records_.erase(old);
  }
}

std::optional<StoredGame> RecordTables::Game(const std::string& id) {
  const auto row = rows_.find(id);
  return row == rows_.end() ? std::nullopt : std::optional(row->second.game);
}

void RecordTables::AppendMoves(const std::string& key, store::StoredMoves& moves) const {
  const auto record = records_.find(key);
  if (record == records_.end()) return;
  for (const std::string_view move : Split(record->second, '\n')) moves.emplace_back(move);
}

store::StoredMoves RecordTables::Moves(const std::string& id) {
  store::StoredMoves moves;
  for (std::size_t part = 0; moves.size() == part * movesInRecord; ++part) {
    AppendMoves(MovesKey(id, part), moves);
  }
  return moves;
}

void RecordTables::PutMoves(const std::string& id, std::size_t first,
                            const store::StoredMoves& moves) {
  std::size_t part = first / movesInRecord;
  store::StoredMoves rest;
  AppendMoves(MovesKey(id, part), rest);
  rest.resize(first % movesInRecord);
  rest.insert(rest.end(), moves.begin(), moves.end());
  for (std::size_t at = 0; at < rest.size(); ++part) {
    std::string text = rest[at];
    while (++at < rest.size() && at % movesInRecord != 0) (text += '\n') += rest[at];
    Apply(MovesKey(id, part), std::move(text));
  }
  for (; records_.contains(MovesKey(id, part)); ++part) Apply(MovesKey(id, part), std::nullopt);
}

void RecordTables::VisitRanked(const std::function<Rank(const StoredGame&)>& rank,
                               const Visit& visit) {
  // A visit may write, so it is given a copy, and the order holds only keys.
  std::multimap<Rank::value_type, std::string> order;
  for (const auto& [id, row] : rows_) {
    if (const Rank place = rank(row.game)) order.emplace(*place, id);
  }
  for (const auto& [place, id] : order) {
    if (!visit(Game(id).value())) return;
  }
}

void RecordTables::VisitAll(const Visit& visit) {
  VisitRanked([](const StoredGame& game) { return Rank({game.revision}); }, visit);
}

void RecordTables::VisitLatest(std::string_view status, std::optional<store::GameKind> kind,
                               const std::optional<std::string>& player, const Visit& visit) {
  const auto rank = [&](const StoredGame& game) {
    const bool wanted = game.status == status && game.kind == kind.value_or(game.kind) &&
                        (!player || game.player == *player);
    const std::int64_t played = status == store::status::open ? 0 : game.played;
    return wanted ? Rank({-played, -game.revision}) : Rank();
  };
  VisitRanked(rank, visit);
}

void RecordTables::VisitPuzzle(const std::string& puzzle, const std::string& player,
                               const Visit& visit) {
  const auto rank = [&](const StoredGame& game) {
    return game.puzzle == puzzle && game.player == player ? Rank({game.started}) : Rank();
  };
  VisitRanked(rank, visit);
}

void RecordTables::Change(const std::string& id, const std::function<void(Row& row)>& change) {
  const auto found = rows_.find(id);
  if (found == rows_.end()) return;
  Row row = found->second;
  change(row);
  Apply(gamePrefix + row.game.id, EncodeRow(row));
}

std::int64_t RecordTables::Put(const StoredGame& game) {
  Row row{game};
  if (const auto old = rows_.find(game.id); old != rows_.end()) {
    row.entries = old->second.entries;
    row.game.player = old->second.game.player;
    row.game.started = old->second.game.started;
    row.game.repeated |= old->second.game.repeated;
  }
  row.game.revision = revision_ + 1;
  Apply(gamePrefix + game.id, EncodeRow(row));
  return row.game.revision;
}

void RecordTables::SetName(const std::string& id, const std::string& name) {
  Change(id, [&](Row& row) { row.game.name = name; });
}

void RecordTables::SetElapsed(const std::string& id, std::int64_t elapsed) {
  Change(id, [&](Row& row) { row.game.elapsed = std::max(row.game.elapsed, elapsed); });
}

void RecordTables::RenamePlayer(const std::string& from, const std::string& to) {
  VisitAll([&](const StoredGame& game) {
    Change(game.id, [&](Row& row) {
      if (row.game.player == from) row.game.player = to;
      for (ScoreEntry& entry : row.entries) {
        if (entry.player == from) entry.player = to;
      }
    });
    return true;
  });
}

std::vector<std::string> RecordTables::PlayerNames() {
  std::set<std::string> names;
  for (const auto& [id, row] : rows_) names.insert(row.game.player);
  return {names.begin(), names.end()};
}

std::optional<std::string> RecordTables::Setting(const std::string& key) {
  const auto record = records_.find(settingPrefix + key);
  return record == records_.end() ? std::nullopt : std::optional(record->second);
}

std::map<std::string, std::string> RecordTables::AllSettings() {
  std::map<std::string, std::string> settings;
  for (auto record = records_.lower_bound(settingPrefix);
       record != records_.end() && record->first.starts_with(settingPrefix); ++record) {
    settings[record->first.substr(settingPrefix.size())] = record->second;
  }
  return settings;
}

void RecordTables::PutSetting(const std::string& key, const std::string& value) {
  Apply(settingPrefix + key, value);
}

void RecordTables::DropSetting(const std::string& key) { Apply(settingPrefix + key, std::nullopt); }

std::vector<ScoreEntry> RecordTables::EntriesOf(const std::string& id) {
  const auto row = rows_.find(id);
  return row == rows_.end() ? std::vector<ScoreEntry>() : row->second.entries;
}

void RecordTables::ReplaceEntries(const std::string& id, const std::vector<ScoreEntry>& entries) {
  Change(id, [&](Row& row) { row.entries = entries; });
}

std::vector<const ScoreEntry*> RecordTables::Listed(const store::ScoreList& list) const {
  std::multimap<Rank::value_type, const ScoreEntry*> order;
  for (const auto& [id, row] : rows_) {
    for (const ScoreEntry& entry : row.entries) {
      if (entry.list != list.name || (list.player && entry.player != *list.player)) continue;
      order.insert({{entry.value, entry.played, entry.revision}, &entry});
    }
  }
  std::vector<const ScoreEntry*> entries;
  for (const auto& [place, entry] : order) entries.push_back(entry);
  return entries;
}

int RecordTables::Count(const store::ScoreList& list) {
  return static_cast<int>(Listed(list).size());
}

std::vector<ScoreEntry> RecordTables::Entries(const store::ScoreList& list, int first, int most) {
  std::vector<ScoreEntry> entries;
  for (const ScoreEntry* entry : Listed(list)) {
    if (first-- <= 0 && std::ssize(entries) < most) entries.push_back(*entry);
  }
  return entries;
}

std::vector<ScoreEntry> RecordTables::LastEntries(const store::ScoreList& list, int most) {
  return Entries(list, std::max(0, Count(list) - most), most);
}

std::vector<std::int64_t> RecordTables::Values(const store::ScoreList& list, std::int64_t least,
                                               std::int64_t most) {
  std::vector<std::int64_t> values;
  for (const ScoreEntry* entry : Listed(list)) {
    const bool again = !values.empty() && values.back() == entry->value;
    if (!again && entry->value >= least && entry->value <= most) values.push_back(entry->value);
  }
  return values;
}

std::vector<std::int64_t> RecordTables::Details(const store::ScoreList& list) {
  std::vector<std::int64_t> details;
  for (const ScoreEntry* entry : Listed(list)) details.push_back(entry->detail);
  return details;
}

}  // namespace qd::web
