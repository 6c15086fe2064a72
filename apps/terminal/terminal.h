#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "store/store.h"

namespace qd::terminal {

/// Start at the menu.
struct MenuStart {};

/// Start in Sudoku: with the record, else with the saved game, else with a new game of the level.
/// With none of these, the player is offered the unfinished games and the levels.
struct SudokuStart {
  std::optional<sudoku::GameRecord> record;
  std::string resumeId;
  std::optional<sudoku::Level> level;
  /// For the first new puzzle.
  std::uint64_t seed = 0;
};

/// Start in Connect Four: with the saved game, else with a new one, asking for what was not given.
struct ConnectFourStart {
  std::string resumeId;
  connect4::Setup setup;
  bool colourGiven = false;
  bool firstGiven = false;
  bool levelGiven = false;
};

using Start = std::variant<MenuStart, SudokuStart, ConnectFourStart>;

/// Plays full screen until the player quits, and gives the terminal back as it was. The store adds
/// to `warnings`, and each is shown and taken out. Returns false, having done nothing, if this
/// terminal cannot be driven. After Ctrl+C, SIGTERM or a hang-up it saves the clock, gives the
/// terminal back, and ends the process by that signal.
bool Run(store::Store& store, std::vector<std::string>& warnings, Start start);

}  // namespace qd::terminal
