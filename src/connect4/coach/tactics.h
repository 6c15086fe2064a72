#pragma once

#include <optional>

#include "connect4/coach/proof.h"

namespace qd::connect4 {

/// A win that needs no waiting, in an unfinished game with either side to move: a win in one, two
/// threats at once, a forced sequence, or a loser who can only play under a threat. The winner
/// drops at most `mostMoves` discs, the winning one included. A very long sequence may be missed.
std::optional<Proof> ProveByTactics(const Board& board, Token winner, int mostMoves);

}  // namespace qd::connect4
