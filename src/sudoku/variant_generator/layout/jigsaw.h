#pragma once

#include <vector>

#include "common/random.h"

namespace qd::sudoku::variants::setting {

/// Connected regions that look the same after a half turn. None is a rectangle, and none straggles.
/// There may be no way to fill them.
std::vector<int> JigsawRegions(int size, Random& random);

}  // namespace qd::sudoku::variants::setting
