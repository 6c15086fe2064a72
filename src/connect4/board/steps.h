#pragma once

#include <array>

#include "connect4/board/board.h"

namespace qd::connect4 {

/// From a slot of a line to the next, in the order of Direction.
inline constexpr std::array<Slot, allDirections.size()> lineSteps = {
    {{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

constexpr Slot Along(Slot from, Slot step, int times) {
  return {from.column + step.column * times, from.row + step.row * times};
}

}  // namespace qd::connect4
