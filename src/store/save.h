#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "common/clock.h"
#include "common/date.h"
#include "connect4/game/record.h"
#include "store/game_kind.h"
#include "sudoku/grid/level.h"

namespace qd::store {

/// What a list says of a Sudoku.
struct SudokuFacts {
  /// None for a puzzle with several solutions.
  std::optional<sudoku::Level> level;
  /// How many of the puzzle's `blanks` hold a value.
  int filled = 0;
  int blanks = 0;
  Duration elapsed{0};
  int hints = 0;
  int mistakes = 0;
  bool cheated = false;
  std::optional<Date> daily;
  /// See sudoku/game/kind.h.
  std::string kind;

  bool operator==(const SudokuFacts&) const = default;
};

/// What a list says of a game of Connect Four.
struct ConnectFourFacts {
  connect4::Setup setup;
  int discs = 0;
  /// How it first ended.
  std::optional<connect4::Result> result;

  bool operator==(const ConnectFourFacts&) const = default;
};

/// A saved game, finished or not, as a list shows it.
struct Save {
  std::string id;
  GameKind kind = GameKind::Sudoku;
  /// What the player called it, or else its puzzle's title: someone's own text, often empty.
  std::string name;
  std::string player;
  /// The day it was last played.
  Date played;
  /// std::monostate if the game cannot be read.
  std::variant<std::monostate, SudokuFacts, ConnectFourFacts> facts;

  bool operator==(const Save&) const = default;
};

/// Which games a list holds. What is left out lets all through.
struct SaveFilter {
  std::optional<GameKind> kind;
  std::optional<std::string> player;
  std::optional<std::size_t> most;
};

}  // namespace qd::store
