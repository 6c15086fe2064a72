#pragma once

#include <cstdint>

#include "connect4/course/topic.h"
#include "connect4/engine/engine.h"
#include "connect4/puzzles/exercise.h"

namespace qd::connect4 {

/// What a new drill is to be. The same wish gives the same drill.
struct DrillWish {
  Topic topic = Topic::Threats;
  /// How many came before it. A topic's kinds of drill take turns, the gentlest first.
  int number = 0;
  std::uint64_t seed = 0;
};

Exercise MakeDrill(Engine& engine, const DrillWish& wish, CancelToken cancel = {});

}  // namespace qd::connect4
