#pragma once

#include "sudoku/game/record.h"

namespace qd::sudoku {

/// What is to be kept of the moves that can be redone, before a new move forgets them. Past
/// Stamp::mostUndone the oldest go, and those with a wrong digit last.
std::vector<UndoneMove> UndoneMoves(const GameRecord& record);

}  // namespace qd::sudoku
