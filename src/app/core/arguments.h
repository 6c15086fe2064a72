#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/action.h"
#include "sudoku/board/spot_set.h"
#include "sudoku/grid/level.h"

// Reading an action's argument. Each of these throws std::invalid_argument, saying what it takes.
namespace qd::app {

/// The word of an argument at that place from 0, or nothing.
std::string_view WordAt(std::string_view argument, std::size_t place);

void RequireNoArgument(const Action& action);
int ReadNumber(std::string_view text, int least, int most);
/// The index, from 0, of an item that is given by its number from 1.
std::size_t ReadIndex(std::string_view text, std::size_t count);
/// Its index among the choices, in either case.
std::size_t ReadChoice(std::string_view text, const std::vector<std::string>& choices);
/// These two are for a board of that size.
sudoku::Spot ReadCell(std::string_view text, int size);
/// A cell and a digit or 0, from `r3c3 4`, `R3C3=4` or `3 3 4`. 10 to 16 may be `A` to `G`.
sudoku::SpotDigit ReadEntry(std::string text, int size);
sudoku::Level ReadLevel(std::string_view text);
/// None for an empty text.
std::optional<sudoku::InputMode> ReadMode(std::string_view text);
sudoku::Pick ReadPick(std::string_view text);

}  // namespace qd::app
