#pragma once

#include <string_view>

namespace qd::sudoku::formats {

/// Whether the line is one of the statistics, steps or verdicts that qqwing prints among puzzles.
bool IsQqwingRemark(std::string_view line);

}  // namespace qd::sudoku::formats
