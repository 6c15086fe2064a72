#pragma once

#include <string>
#include <string_view>

#include "sudoku/rules/puzzle.h"

namespace qd::sudoku {

inline constexpr std::string_view pageKey = "#sudoku=";

/// The end of a link to the page: the givens if they say it all, and else the packed f-puzzles
/// form.
std::string PageFragment(const variants::Puzzle& puzzle);

}  // namespace qd::sudoku
