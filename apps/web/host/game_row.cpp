#include "web/host/game_row.h"

#include <nlohmann/json.hpp>

#include "store/json/json_text.h"

namespace qd::web {

std::string EncodeRow(const RecordTables::Row& row) {
  std::vector<std::string> entries;
  for (const store::ScoreEntry& entry : row.entries) {
    entries.push_back(store::JsonObject()
                          .Text("list", entry.list)
                          .Text("player", entry.player)
                          .Number("value", entry.value)
                          .Number("played", entry.played)
                          .Number("revision", entry.revision)
                          .Number("detail", entry.detail)
                          .Number("hints", entry.hints)
                          .Number("mistakes", entry.mistakes)
                          .ToString());
  }
  const store::StoredGame& game = row.game;
  return store::JsonObject()
      .Text("kind", KindName(game.kind))
      .Text("status", game.status)
      .Text("name", game.name)
      .Text("player", game.player)
      .Text("puzzle", game.puzzle)
      .Flag("repeated", game.repeated)
      .Number("started", game.started)
      .Number("played", game.played)
      .Number("elapsed", game.elapsed)
      .Number("revision", game.revision)
      .Text("state", game.state)
      .Json("scores", store::JsonList(entries))
      .ToString();
}

std::optional<RecordTables::Row> DecodeRow(const std::string& id, const std::string& text) try {
  using store::GameKind;
  const nlohmann::json game = nlohmann::json::parse(text);
  const bool sudoku = game.at("kind").get<std::string>() == KindName(GameKind::Sudoku);
  RecordTables::Row row{{id, sudoku ? GameKind::Sudoku : GameKind::ConnectFour, game.at("status"),
                         game.at("name"), game.at("player"), game.at("puzzle"), game.at("repeated"),
                         game.at("started"), game.at("played"), game.at("elapsed"),
                         game.at("revision"), game.at("state")}};
  for (const nlohmann::json& entry : game.at("scores")) {
    row.entries.push_back({entry.at("list"), entry.at("player"), id, entry.at("value"),
                           entry.at("played"), entry.at("revision"), entry.at("detail"),
                           entry.at("hints"), entry.at("mistakes")});
  }
  return row;
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

}  // namespace qd::web
