#include "terminal/context.h"

#include <array>

namespace qd::terminal {
namespace {

constexpr const char* backgroundKey = "terminal.background";
constexpr std::array<std::string_view, 3> backgroundNames = {"detect", "dark", "light"};

using Switch = std::pair<const char*, bool Settings::*>;
constexpr std::array<Switch, 3> switches = {{
    {"terminal.clock", &Settings::clock},
    {"terminal.animation", &Settings::animation},
    {"terminal.unicode", &Settings::unicode},
}};

}  // namespace

Settings Settings::Load(store::Store& store) {
  Settings settings{store.PlayerName(), store.SudokuPreferences()};
  for (const auto& [key, member] : switches) settings.*member = store.Setting(key) != "off";
  const std::string name = store.Setting(backgroundKey);
  for (std::size_t index = 0; index < backgroundNames.size(); ++index) {
    if (name == backgroundNames[index]) settings.background = static_cast<Background>(index);
  }
  return settings;
}

void Settings::Save(store::Store& store) const {
  store.SetSudokuPreferences(sudoku);
  for (const auto& [key, member] : switches) store.SetSetting(key, this->*member ? "on" : "off");
  store.SetSetting(backgroundKey, std::string(backgroundNames[static_cast<int>(background)]));
}

Context::Context(Surroundings outside)
    : surroundings(std::move(outside)),
      seeds(surroundings.seed),
      store(surroundings.store),
      settings(Settings::Load(store)),
      sudokuGame(surroundings.now) {}

}  // namespace qd::terminal
