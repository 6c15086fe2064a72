#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sudoku/rules/rule.h"

namespace qd::sudoku::variants::fpuzzles {

/// Adds the constraints that stand under one rule's key. Throws PuzzleError for a damaged one.
void ReadConstraints(const Rule& rule, const nlohmann::json& value, Rules& rules);

}  // namespace qd::sudoku::variants::fpuzzles
