#pragma once

#include <optional>

#include "connect4/coach/proof.h"
#include "connect4/puzzles/exercise.h"

namespace qd::connect4 {

/// Where to look for the right column, without naming it. `win` is the proof of the win that
/// follows that column, if there is one. A column that is `ruledOut` is never proposed.
Exhibit Nudge(const Board& board, int right, const std::optional<Proof>& win,
              const PlayerNames& names, std::optional<int> ruledOut);

}  // namespace qd::connect4
