#pragma once

#include <string_view>
#include <vector>

#include "app/pages/sudoku_page.h"
#include "sudoku/game/puzzle.h"

// A puzzle's rules in words.
namespace qd::app {

/// One for the grid, and one for each other rule in use. None for a classic puzzle.
std::vector<RuleNote> RuleNotes(const sudoku::Rulebook& rules);

/// One for each region of a jigsaw, and for each constraint that lies on some cells.
std::vector<RuleNote> ClueNotes(const sudoku::Rulebook& rules);

/// The cells that the argument of a note's action stands for. Throws std::invalid_argument.
sudoku::SpotSet CellsToLight(const sudoku::Rulebook& rules, std::string_view argument);

}  // namespace qd::app
