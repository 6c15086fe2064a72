#pragma once

#include <optional>
#include <vector>

#include "common/random.h"
#include "connect4/board/board.h"
#include "connect4/engine/score.h"

namespace qd::connect4 {

/// The board after the next move of the game.
Board After(Board board, int column);

/// The columns with room, from the middle outwards.
std::vector<int> OpenColumns(const Board& board);

/// A column where this player would complete a line, if there is one.
std::optional<int> WinningColumn(const Board& board, Token player);

/// A column that wins at once, or else one that blocks such a column. No move is better.
std::optional<int> UrgentColumn(const Board& board);

/// The columns with room in which the next move completes no line, from the middle outwards.
std::vector<int> ColumnsThatDoNotWin(const Board& board);

/// The score of playing a column with room, if that ends the game.
std::optional<Range> FinalScore(const Board& board, int column);

/// An unfinished game of that many discs, fewer than the board holds, by moves at random.
Board RandomGame(const Shape& shape, int discs, Random& random);

}  // namespace qd::connect4
