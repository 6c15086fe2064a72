#pragma once

#include "connect4/engine/engine.h"

namespace qd::connect4 {

/// The finished game that the computer plays against itself from this board on.
Board PlayOut(Engine& engine, Board board, const MoveRequest& first, const MoveRequest& second,
              CancelToken cancel = {});

}  // namespace qd::connect4
