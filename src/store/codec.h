#pragma once

#include <string>
#include <vector>

#include "connect4/game/record.h"
#include "store/field.h"
#include "store/tables.h"
#include "sudoku/game/record.h"

// Records to stored games and back. Everything is written as names and digits, so nothing depends
// on the generator or on the order of an enum.
namespace qd::store {

/// Sets those fields of a stored game that follow from the record.
void Encode(const sudoku::GameRecord& record, StoredGame& game);
void Encode(const connect4::GameRecord& record, StoredGame& game);

/// One move.
std::string EncodeMove(const sudoku::Command& command);
std::string EncodeMove(int column);

/// The moves from number `first` on.
template <typename Record>
StoredMoves EncodeMoves(const Record& record, std::size_t first = 0) {
  const auto& moves = record.history.Moves();
  StoredMoves encoded;
  for (std::size_t i = first; i < moves.size(); ++i) encoded.push_back(EncodeMove(moves[i]));
  return encoded;
}

/// The choices before a game of Connect Four, without the seed.
std::string EncodeSetup(const connect4::Setup& setup);
connect4::Setup DecodeSetup(const Field& field);

/// A record without its moves, which is enough for the scores. Throws BadData.
sudoku::GameRecord DecodeSudoku(const Field& state, Duration elapsed);
connect4::GameRecord DecodeConnectFour(const Field& state);

/// Adds the moves, after checking that they make a game that agrees with the state.
void DecodeMoves(const Field& state, const std::vector<Field>& moves, sudoku::GameRecord& record);
void DecodeMoves(const Field& state, const std::vector<Field>& moves, connect4::GameRecord& record);

/// A whole record of either kind.
template <typename Record>
Record Decode(const StoredGame& game, const Field& state, const std::vector<Field>& moves) {
  Record record = [&] {
    if constexpr (std::is_same_v<Record, sudoku::GameRecord>) {
      return DecodeSudoku(state, Duration(game.elapsed));
    } else {
      return DecodeConnectFour(state);
    }
  }();
  DecodeMoves(state, moves, record);
  return record;
}

/// The same, from the texts in the database.
template <typename Record>
Record Decode(const StoredGame& game, const StoredMoves& moves) {
  std::vector<Field> fields;
  for (const std::string& move : moves) {
    fields.emplace_back(move, "move " + std::to_string(fields.size() + 1));
  }
  return Decode<Record>(game, Field(game.state, "state"), fields);
}

}  // namespace qd::store
