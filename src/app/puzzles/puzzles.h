#pragma once

#include "app/puzzles/puzzle_record.h"
#include "connect4/puzzles/puzzle.h"

// Connect Four's puzzles: by the player's rating, by theme, and of the day.
namespace qd::app {

class Core;

PuzzleRecord PuzzleRecordOf(const Core& core);

/// Without a level, at the theme's easiest.
void OpenThemePuzzle(Core& core, connect4::PuzzleTheme theme,
                     std::optional<connect4::PuzzleLevel> level = {});
void OpenDailyPuzzle(Core& core, Date date);

}  // namespace qd::app
