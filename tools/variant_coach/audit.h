#pragma once

#include <string>
#include <vector>

#include "sudoku/variant_coach/coach.h"

namespace qd::sudoku::variants {

/// What is amiss with a step, given the candidates before it and a solution. Empty if nothing is.
std::string FaultOf(const Rules& rules, const Step& step, const std::vector<Digits>& candidates,
                    const Values& solution);

/// The faults of each step of a path from the givens, and of its end.
std::vector<std::string> FaultsOf(const Rules& rules, const Values& givens, const Path& path,
                                  const Values& solution);

}  // namespace qd::sudoku::variants
