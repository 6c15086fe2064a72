#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/random.h"
#include "common/task.h"
#include "store/store.h"
#include "terminal/ui/screen.h"

namespace qd::terminal {

/// Which colours to use: those for the background that the terminal reports, or for a stated one.
enum class Background : std::uint8_t { Detect, Dark, Light };

/// The player's settings, as they were when last read or written.
struct Settings {
  std::string player;
  sudoku::Preferences sudoku;
  bool clock = true;
  bool animation = true;
  bool unicode = true;
  Background background = Background::Detect;

  static Settings Load(store::Store& store);
  /// Writes all but the player's name.
  void Save(store::Store& store) const;
};

/// What the app takes from outside, and tests replace.
struct Surroundings {
  store::Store& store;
  /// What the store has had to say, and the player has not seen yet.
  std::vector<std::string>& warnings;
  /// Prompts a call of App::Update.
  Wake wake;
  TimeSource now = SteadyNow;
  /// Decides the puzzles and the computer's choices.
  std::uint64_t seed = 0;
};

/// What all screens share.
struct Context {
  explicit Context(Surroundings outside);

  Surroundings surroundings;
  Random seeds;
  store::Store& store;
  Settings settings;
  sudoku::Game sudokuGame;
  connect4::Game connectFourGame;
  /// Text on its way to the terminal's clipboard.
  std::string clipboard;
  bool done = false;
  // Last, so that the screens go before what they use.
  ScreenStack screens;
};

}  // namespace qd::terminal
