#pragma once

#include <vector>

#include "common/cancellation.h"
#include "common/random.h"
#include "connect4/board/board.h"

// The positions among which puzzles and drills are looked for.
namespace qd::connect4 {

/// An unfinished 7x6 game of at most 32 discs between two of the computer's weaker levels.
Board PlausibleGame(Random& random, CancelToken cancel = {});

/// The game with each last move that does not win in place of its own, in a random order.
std::vector<Board> WithEachLastMove(Board board, Random& random);

}  // namespace qd::connect4
