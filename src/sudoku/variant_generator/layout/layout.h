#pragma once

#include <optional>

#include "sudoku/grid/level.h"
#include "sudoku/variant_generator/draft.h"

namespace qd::sudoku::variants::setting {

/// A solution with plenty of clues of each variant, and no givens. Nothing if this try fails.
std::optional<Draft> LayOut(int size, Mix mix, Level level, Random& random);

}  // namespace qd::sudoku::variants::setting
