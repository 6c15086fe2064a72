#include "store/json/stamp_codec.h"

#include "common/translate.h"

namespace qd::store {
namespace {

constexpr std::int64_t longestClock = 253402300799;

JsonObject EncodeMoment(std::optional<Duration> at, bool helped) {
  JsonObject moment;
  if (at) moment.Number("at", at->count());
  if (helped) moment.Flag("helped", true);
  return moment;
}

std::optional<Duration> DecodeMoment(const Field& at) {
  return at.Present() ? std::optional(Duration(at.Number(0, longestClock))) : std::nullopt;
}

sudoku::UndoneMove DecodeUndone(const Field& field, int size) {
  sudoku::UndoneMove move{DecodeMoment(field["at"]), field["helped"].Flag(),
                          field["depth"].Count()};
  for (const Field& member : field["digits"].Members()) {
    const std::optional<sudoku::Spot> cell = sudoku::Spot::Parse(member.Key(), size);
    if (!cell) member.Fail(Tr("there is no such cell"));
    move.digits.push_back({*cell, member.Count(size)});
  }
  return move;
}

}  // namespace

JsonObject EncodeStamp(const sudoku::Stamp& stamp) {
  std::vector<std::string> undone;
  for (const sudoku::UndoneMove& move : stamp.undone) {
    JsonObject digits;
    for (const auto [cell, digit] : move.digits) digits.Number(cell.Name(), digit);
    JsonObject object = EncodeMoment(move.at, move.helped).Number("depth", move.depth);
    if (!digits.Empty()) object.Json("digits", digits.ToString());
    undone.push_back(object.ToString());
  }
  JsonObject members = EncodeMoment(stamp.at, stamp.helped);
  if (!undone.empty()) members.Json("undone", JsonList(undone));
  return members;
}

sudoku::Stamp DecodeStamp(const Field& change, int size) {
  sudoku::Stamp stamp{DecodeMoment(change["at"]), change["helped"].Flag()};
  for (const Field& move : change["undone"].Items()) {
    if (stamp.undone.size() == sudoku::Stamp::mostUndone) break;
    stamp.undone.push_back(DecodeUndone(move, size));
  }
  return stamp;
}

std::string_view WithoutStamp(std::string_view move) {
  const std::size_t effects = move.find("\"cell\":");
  return effects == std::string_view::npos ? move : move.substr(effects);
}

}  // namespace qd::store
