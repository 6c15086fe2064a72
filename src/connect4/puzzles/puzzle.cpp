#include "connect4/puzzles/puzzle.h"

#include "common/translate.h"
#include "connect4/board/level.h"
#include "connect4/coach/live_lines.h"
#include "connect4/engine/book/book.h"

namespace qd::connect4 {
namespace {

/// The computer's levels have the same names.
constexpr std::array namesakes = {Level::Beginner, Level::Easy, Level::Medium, Level::Hard,
                                  Level::Expert};

struct ThemeRow {
  /// Its namesake, if it has one.
  std::optional<Idea> idea;
  PuzzleLevel easiest;
  PuzzleLevel hardest;
};

/// In the order of PuzzleTheme.
constexpr std::array<ThemeRow, allPuzzleThemes.size()> themeRows = {{
    {Idea::WinInOne, PuzzleLevel::Beginner, PuzzleLevel::Beginner},
    {Idea::DoubleThreat, PuzzleLevel::Easy, PuzzleLevel::Medium},
    {Idea::StackedThreats, PuzzleLevel::Easy, PuzzleLevel::Medium},
    {Idea::ForcedSequence, PuzzleLevel::Medium, PuzzleLevel::Hard},
    {Idea::OddThreat, PuzzleLevel::Hard, PuzzleLevel::Expert},
    {Idea::EvenThreat, PuzzleLevel::Hard, PuzzleLevel::Expert},
    {Idea::FollowUp, PuzzleLevel::Hard, PuzzleLevel::Expert},
    {std::nullopt, PuzzleLevel::Easy, PuzzleLevel::Expert},
}};

}  // namespace

Board Puzzle::BoardAfter(int played) const {
  return AfterAll(AfterAll(Board(), moves), std::span(solution).first(played));
}

std::uint64_t Puzzle::Key() const { return BookKey(BoardAfter()); }

std::string_view PuzzleLevelName(PuzzleLevel level) {
  return LevelName(namesakes[static_cast<int>(level)]);
}

std::string_view PuzzleThemeName(PuzzleTheme theme) {
  const auto idea = themeRows[static_cast<int>(theme)].idea;
  return idea ? IdeaName(*idea) : "defence";
}

std::string_view PuzzleGoalName(PuzzleGoal goal) {
  return goal == PuzzleGoal::Win ? "win" : "draw";
}

std::optional<PuzzleLevel> ParsePuzzleLevel(std::string_view name) {
  for (const PuzzleLevel level : allPuzzleLevels) {
    if (PuzzleLevelName(level) == name) return level;
  }
  return std::nullopt;
}

std::optional<PuzzleTheme> ParsePuzzleTheme(std::string_view name) {
  for (const PuzzleTheme theme : allPuzzleThemes) {
    if (PuzzleThemeName(theme) == name) return theme;
  }
  return std::nullopt;
}

std::string PuzzleLevelTitle(PuzzleLevel level) {
  return LevelTitle(namesakes[static_cast<int>(level)]);
}

std::string PuzzleThemeTitle(PuzzleTheme theme) {
  const auto idea = themeRows[static_cast<int>(theme)].idea;
  return idea ? IdeaTitle(*idea) : Tr("Defence");
}

std::vector<PuzzleLevel> LevelsOf(PuzzleTheme theme) {
  const ThemeRow& row = themeRows[static_cast<int>(theme)];
  return {allPuzzleLevels.begin() + static_cast<int>(row.easiest),
          allPuzzleLevels.begin() + static_cast<int>(row.hardest) + 1};
}

}  // namespace qd::connect4
