#pragma once

#include <string>
#include <string_view>

#include "connect4/board/board.h"

namespace qd::connect4 {

/// The column, from 0, that a player typed, from 1. Throws IllegalMove for any other text.
int ParseColumn(std::string_view text, const Shape& shape);

/// The number, from 1, after one more digit is typed. A digit that would take it off the board
/// starts a new number.
int TypeColumnDigit(int typed, int digit, const Shape& shape);

/// The board after moves such as `4453`, `4,4,10,3` or `start`. Past nine columns only commas
/// separate moves. Throws IllegalMove, naming the move and the cause.
Board ParseMoves(std::string_view moves, const Shape& shape = {});

/// The moves of a board, as ParseMoves reads them.
std::string FormatMoves(const Board& board);

}  // namespace qd::connect4
