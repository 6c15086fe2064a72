#pragma once

#include "sudoku/variant_coach/finders/finding.h"

namespace qd::sudoku::variants::coach {

/// Makes every step up to the ceiling, turning to a technique only when no easier one is left.
/// Returns the hardest that it used, if any.
const Technique* Advance(const Model& model, Board& board, TechniqueId ceiling, CancelToken cancel);

/// Whether the board is full, and obeys every rule.
bool IsSolved(const Model& model, const Board& board);

}  // namespace qd::sudoku::variants::coach
