#pragma once

#include <memory>
#include <vector>

#include "sudoku/variant_coach/model/clue.h"

namespace qd::sudoku::variants::coach {

class Model;

/// The sums that are left of a few houses without their cages: SumClues, those of fewer houses
/// first. Only those that are short, or unusually low or high, are worth keeping.
std::vector<std::unique_ptr<Clue>> ListHouseSums(const Model& model);

}  // namespace qd::sudoku::variants::coach
