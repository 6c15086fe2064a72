#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "connect4/game/record.h"
#include "sudoku/game/record.h"

namespace qd::app {

/// Start in Sudoku: with the record, else with the saved game, else with a new puzzle.
struct SudokuStart {
  std::optional<sudoku::GameRecord> record;
  std::string resumeId;
  /// The level of this new puzzle and of the next ones.
  std::optional<sudoku::Level> level;
  /// The first new puzzle's seed, from which the later ones follow.
  std::uint64_t seed = 0;
  /// Whether, with none of the above, the unfinished games and the levels are offered.
  bool ask = false;
  /// That of the new puzzle: see sudoku/game/kind.h.
  std::string kind;
  /// Whether the player gave the seed.
  bool chosenSeed = false;
};

/// Start in Connect Four: with the saved game, else with a new one.
struct ConnectFourStart {
  enum class Ask : std::uint8_t { Nothing, Colour, Everything };

  std::string resumeId;
  connect4::Setup setup;
  Ask ask = Ask::Nothing;
};

/// What the command line asks for. With neither game, the home page.
struct Start {
  std::variant<std::monostate, SudokuStart, ConnectFourStart> game;
};

}  // namespace qd::app
