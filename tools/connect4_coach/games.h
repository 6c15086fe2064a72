#pragma once

#include "common/random.h"
#include "connect4/engine/engine.h"

namespace qd::connect4 {

/// A whole game between two levels from child to hard, each chosen at random.
Board GameOfLevels(Engine& engine, const Shape& shape, Random& random);

/// The game after its first discs.
Board FirstDiscs(Board game, int discs);

}  // namespace qd::connect4
