#include <nlohmann/json.hpp>

#include <charconv>

#include "store/codec.h"

namespace qd::store {
namespace {

using namespace connect4;

std::string_view ResultName(Token winner) {
  if (winner == Token::None) return "draw";
  return winner == Token::First ? "first" : "second";
}

std::optional<Token> ParseResult(std::string_view name) {
  for (const Token winner : {Token::None, Token::First, Token::Second}) {
    if (ResultName(winner) == name) return winner;
  }
  return std::nullopt;
}

std::optional<std::uint64_t> ParseSeed(std::string_view text) {
  std::uint64_t seed = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, seed);
  if (error != std::errc() || stop != end) return std::nullopt;
  return seed;
}

Json SetupJson(const Setup& setup) {
  return {{"size", setup.shape.SizeName()},         {"connect", setup.shape.connect},
          {"colour", ColourName(setup.colour)},     {"twoPlayers", setup.twoPlayers},
          {"computerStarts", setup.computerStarts}, {"level", LevelName(setup.level)}};
}

}  // namespace

std::string EncodeSetup(const Setup& setup) { return Dump(SetupJson(setup)); }

Setup DecodeSetup(const Field& field) {
  const auto readShape = [&] {
    return Shape::Parse(field["size"].Text(), field["connect"].Count());
  };
  return {field.Checked(readShape), field["colour"].Parsed(ParseColour, "a colour"),
          field["twoPlayers"].Flag(), field["computerStarts"].Flag(),
          field["level"].Parsed(ParseLevel, "a level")};
}

void Encode(const connect4::GameRecord& record, StoredGame& game) {
  Json state = SetupJson(record.setup);
  // As text, because many readers of JSON round numbers of 64 bits.
  state["seed"] = std::to_string(record.setup.seed);
  state["practice"] = record.practice;
  state["done"] = record.history.Done();
  state["hints"] = record.hints;
  state["undos"] = record.undos;
  if (record.result) {
    state["result"] = ResultName(record.result->winner);
    state["helped"] = record.result->helped;
  }

  game.kind = GameKind::ConnectFour;
  game.status = record.Replay().IsOver() ? status::finished : status::open;
  game.state = Dump(state);
}

std::string EncodeMove(int column) { return std::to_string(column + 1); }

connect4::GameRecord DecodeConnectFour(const Field& state) {
  connect4::GameRecord record{DecodeSetup(state)};
  const Field seed = state["seed"];
  record.setup.seed = seed.Present() ? seed.Parsed(ParseSeed, "a number in quotes") : 0;
  record.practice = state["practice"].Flag();
  record.hints = state["hints"].Count();
  record.undos = state["undos"].Count();
  if (state["result"].Present()) {
    record.result = {state["result"].Parsed(ParseResult, "first, second or draw"),
                     state["helped"].Flag()};
  }
  return record;
}

void DecodeMoves(const Field& state, const std::vector<Field>& moves,
                 connect4::GameRecord& record) {
  Board board(record.setup.shape);
  for (const Field& move : moves) {
    const auto column = static_cast<int>(move.Number(1, record.setup.shape.width)) - 1;
    move.Checked([&] { return board.Play(column); });
  }
  const int done = state["done"].Count(board.DiscCount());
  record.history = {board.Moves(), static_cast<std::size_t>(done)};
}

}  // namespace qd::store
