#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/board/board.h"

namespace qd::connect4 {

/// How far a person must see.
enum class PuzzleLevel : std::uint8_t { Beginner, Easy, Medium, Hard, Expert };

inline constexpr std::array allPuzzleLevels = {PuzzleLevel::Beginner, PuzzleLevel::Easy,
                                               PuzzleLevel::Medium, PuzzleLevel::Hard,
                                               PuzzleLevel::Expert};

/// The idea that a solution leads to. Only the last is of a draw.
enum class PuzzleTheme : std::uint8_t {
  WinInOne,
  DoubleThreat,
  StackedThreats,
  ForcedSequence,
  OddThreat,
  EvenThreat,
  FollowUp,
  Defence
};

inline constexpr std::array allPuzzleThemes = {
    PuzzleTheme::WinInOne,       PuzzleTheme::DoubleThreat, PuzzleTheme::StackedThreats,
    PuzzleTheme::ForcedSequence, PuzzleTheme::OddThreat,    PuzzleTheme::EvenThreat,
    PuzzleTheme::FollowUp,       PuzzleTheme::Defence};

enum class PuzzleGoal : std::uint8_t { Win, Draw };

/// A 7x6 position in which the side to move has one right column. Columns count from 0.
struct Puzzle {
  /// The game so far.
  std::vector<int> moves;
  /// The player's columns and the replies in turn, ending with the player's. At each of the
  /// player's turns only that column reaches the goal, or it makes four.
  std::vector<int> solution;
  PuzzleGoal goal = PuzzleGoal::Win;
  PuzzleTheme theme = PuzzleTheme::WinInOne;
  PuzzleLevel level = PuzzleLevel::Beginner;

  /// The board after that many moves of the solution.
  Board BoardAfter(int played = 0) const;
  /// The same for a position, its mirror image, and every order of moves that reaches them.
  std::uint64_t Key() const;

  bool operator==(const Puzzle&) const = default;
};

/// For programs, such as `hard`, `odd-threat` and `win`.
std::string_view PuzzleLevelName(PuzzleLevel level);
std::string_view PuzzleThemeName(PuzzleTheme theme);
std::string_view PuzzleGoalName(PuzzleGoal goal);

std::optional<PuzzleLevel> ParsePuzzleLevel(std::string_view name);
std::optional<PuzzleTheme> ParsePuzzleTheme(std::string_view name);

/// For a player.
std::string PuzzleLevelTitle(PuzzleLevel level);
std::string PuzzleThemeTitle(PuzzleTheme theme);

/// The levels at which a theme has puzzles, the easiest first.
std::vector<PuzzleLevel> LevelsOf(PuzzleTheme theme);

}  // namespace qd::connect4
