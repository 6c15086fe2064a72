#pragma once

#include "connect4/engine/engine.h"

namespace qd::connect4 {

/// The column that a level plays in an unfinished game. `solver` is null for a shape that the exact
/// solver does not cover.
int PlayLevel(Solver* solver, const Board& board, const MoveRequest& request, CancelToken cancel);

}  // namespace qd::connect4
