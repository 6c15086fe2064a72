#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "connect4/game/record.h"
#include "sudoku/game/record.h"

// Full-screen play.
namespace qd::terminal {

/// Starts at the menu.
struct MenuStart {};

/// Starts on this Sudoku.
struct SudokuStart {
  sudoku::GameRecord record;
};

/// Starts on a new Sudoku, asking for the level if none is given.
struct NewSudokuStart {
  std::optional<sudoku::Level> level;
  std::optional<std::uint64_t> seed;
};

/// Starts a game of Connect Four.
struct ConnectFourStart {
  connect4::Setup setup;
  /// Whether the player first sees the choices, filled in from `setup`, and may change them.
  bool ask = true;
};

/// Goes on with a saved game of either kind.
struct ResumeStart {
  std::string id;
};

/// What the player sees first. The menu always lies behind it.
using Start = std::variant<MenuStart, SudokuStart, NewSudokuStart, ConnectFourStart, ResumeStart>;

/// Whether stdin and stdout are a terminal that can place its cursor.
bool Available();

/// Plays, with the store in that folder, until the player quits. After Ctrl+C, SIGTERM or a
/// hang-up it saves, restores the terminal, and ends the process by that signal.
void Play(const std::string& folder, Start start = {});

}  // namespace qd::terminal
