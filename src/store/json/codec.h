#pragma once

#include <string>
#include <vector>

#include "connect4/game/record.h"
#include "store/json/field.h"
#include "store/json/json_text.h"
#include "store/json/puzzle_codec.h"
#include "store/stored_game.h"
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

/// What the scores need of a Sudoku, which is read without solving its puzzle.
struct SudokuOutcome {
  std::optional<sudoku::Level> level;
  std::optional<Date> daily;
  bool late = false;
  bool practice = false;
  bool solved = false;
  sudoku::Tally tally;
  /// See sudoku/game/kind.h.
  std::string kind;
  /// Whether it holds more than the givens of a classic puzzle.
  bool hasRules = false;
};

/// Nothing if the game is of the other kind, or cannot be read.
std::optional<SudokuOutcome> OutcomeOf(const StoredGame& game);
std::optional<connect4::GameRecord> ConnectFourStateOf(const StoredGame& game);

/// A record without its moves. Throws BadData.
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

/// The same, from the stored texts.
template <typename Record>
Record Decode(const WholeGame& whole) {
  return Decode<Record>(whole.game, Field(whole.game.state, "state"),
                        Field(JsonList(whole.moves), "moves").Items());
}

}  // namespace qd::store
