#pragma once

#include <optional>
#include <string>

#include "app/pages/sudoku_page.h"
#include "sudoku/game/game.h"

// What a variant's page has beyond its rules: sums, the sets of a cage, and shapes.
namespace qd::app {

class Core;

/// The sum of several selected cells in words; nothing for a classic puzzle.
std::string SelectionSumText(const sudoku::Game& game, const sudoku::SpotSet& selection);

/// Nothing unless the cell is in a cage with a sum.
std::optional<CageCard> CageCardAt(const sudoku::Game& game, sudoku::Spot cell);

/// Why shapes cannot stand for the digits of the puzzle in play, or null if they can.
const char* WhyNoShapes(const Core& core);

}  // namespace qd::app
