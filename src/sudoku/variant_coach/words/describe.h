#pragma once

#include "sudoku/variant_coach/finders/finding.h"

namespace qd::sudoku::variants::coach {

/// The whole step of a finding on this board.
Step Describe(const Model& model, const Board& board, const Finding& finding);

}  // namespace qd::sudoku::variants::coach
