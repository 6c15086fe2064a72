#pragma once

#include <vector>

#include "connect4/course/topic.h"
#include "connect4/puzzles/exercise.h"

namespace qd::connect4 {

/// A lesson's slides, of one sentence each. Red moves first on all of them.
std::vector<Exhibit> SlidesOn(Topic topic);

}  // namespace qd::connect4
