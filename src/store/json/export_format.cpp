#include "store/json/export_format.h"

#include <fmt/core.h>

#include "common/translate.h"
#include "store/json/codec.h"

namespace qd::store {
namespace {

constexpr std::int64_t latestMoment = 253402300799;  // The end of the year 9999.

std::optional<std::string> ParseId(const std::string& text) {
  const bool plain = text.find_first_not_of("0123456789abcdef") == std::string::npos;
  if (!plain || text.size() != 16) return std::nullopt;
  return text;
}

std::optional<GameKind> ParseKind(std::string_view name) {
  for (const GameKind kind : {GameKind::Sudoku, GameKind::ConnectFour}) {
    if (KindName(kind) == name) return kind;
  }
  return std::nullopt;
}

StoredGame ReadHeading(const Field& field) {
  return {
      .id = field["id"].Parsed(ParseId, Msg("expected 16 hexadecimal digits, found {found}")),
      .kind = field["game"].Parsed(ParseKind, Msg("expected sudoku or connect4, found {found}")),
      .name = field["name"].Text(),
      .player = field["player"].Text(),
      .repeated = field["repeated"].Flag(),
      .started = field["started"].Number(0, latestMoment),
      .played = field["played"].Number(0, latestMoment),
      .elapsed = field["elapsed"].Number(0, latestMoment)};
}

/// Checks a game, and gives `use` its heading and its record.
template <typename Use>
auto WithRecord(const Field& field, Use use) {
  const StoredGame game = ReadHeading(field);
  const Field state = field["state"];
  const std::vector<Field> moves = field["moves"].Items();
  return game.kind == GameKind::Sudoku
             ? use(game, Decode<sudoku::GameRecord>(game, state, moves))
             : use(game, Decode<connect4::GameRecord>(game, state, moves));
}

}  // namespace

int ExportVersionFor(const StoredGame& game) {
  if (const auto outcome = OutcomeOf(game); outcome && outcome->hasRules) return 3;
  const std::optional<connect4::GameRecord> record = ConnectFourStateOf(game);
  return record && record->setup.level > connect4::Level::Perfect ? 2 : 1;
}

std::string ExportOpening(int version, const std::map<std::string, std::string>& settings) {
  JsonObject values;
  for (const auto& [key, value] : settings) values.Text(key, value);
  return fmt::format(
      "{{\n\"format\": \"quadrille\",\n\"version\": {},\n\"settings\": {},\n\"games\": [", version,
      values.ToString());
}

std::string GameLine(const WholeGame& whole) {
  const StoredGame& game = whole.game;
  return JsonObject()
      .Text("id", game.id)
      .Text("game", KindName(game.kind))
      .Text("status", game.status)
      .Text("name", game.name)
      .Text("player", game.player)
      .Flag("repeated", game.repeated)
      .Number("started", game.started)
      .Number("played", game.played)
      .Number("elapsed", game.elapsed)
      .Json("state", game.state)
      .Json("moves", JsonList(whole.moves))
      .ToString();
}

void CheckGameLine(std::string_view line) {
  // The reader counts the settings towards the first game, so they need some room too.
  if (line.size() > Document::mostBytes - Document::mostBytes / 256) throw TooLarge();
  WithRecord(Field(line, ""), [](const StoredGame& /*game*/, const auto& /*record*/) {});
}

WholeGame ReadGame(const Field& field) {
  // Encoding it again makes equal games equal texts.
  return WithRecord(field, [&](StoredGame game, const auto& record) {
    Encode(record, game);
    if (field["status"].Text() == status::deleted) game.status = status::deleted;
    return WholeGame{std::move(game), EncodeMoves(record)};
  });
}

}  // namespace qd::store
