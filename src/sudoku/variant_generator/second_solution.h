#pragma once

#include "common/cancellation.h"
#include "sudoku/variant_generator/draft.h"

namespace qd::sudoku::variants::setting {

/// Whether a solution other than the draft's is found. `candidates` must keep every solution.
///
/// With outside clues and few givens the solver can take seconds, so then it looks only among grids
/// that share some cells with the known one, and may miss others. In no case does the answer depend
/// on how the solver searches.
bool HasSecondSolution(const Draft& draft, const std::vector<Digits>& candidates,
                       CancelToken cancel = {});

}  // namespace qd::sudoku::variants::setting
