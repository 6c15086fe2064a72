#pragma once

#include <cstdint>
#include <string_view>

#include "sudoku/generator/graded.h"
#include "sudoku/grid/position.h"

namespace qd::sudoku {

/// A puzzle played up to where the technique of this name or code is the next step, with entries,
/// notes and solution. A technique whose work an easier one always does has a step there beside
/// that one's, so ask the coach for it by name. Throws as Generate does.
Position PracticePosition(std::string_view technique, std::uint64_t seed, CancelToken cancel = {},
                          const SearchProgress& progress = {});

}  // namespace qd::sudoku
