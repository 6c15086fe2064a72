#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace qd::connect4 {

/// How well the computer plays, from a level that a child can beat to one that cannot be beaten.
enum class Level : std::uint8_t { Beginner, Easy, Medium, Hard, Expert, Perfect };

inline constexpr std::array allLevels = {Level::Beginner, Level::Easy,   Level::Medium,
                                         Level::Hard,     Level::Expert, Level::Perfect};

/// The level's name on the command line and in saved games.
constexpr std::string_view LevelName(Level level) {
  constexpr std::array names = {"beginner", "easy", "medium", "hard", "expert", "perfect"};
  return names[static_cast<int>(level)];
}

/// The level of that name, if there is one.
constexpr std::optional<Level> ParseLevel(std::string_view name) {
  for (const Level level : allLevels) {
    if (LevelName(level) == name) return level;
  }
  return std::nullopt;
}

}  // namespace qd::connect4
