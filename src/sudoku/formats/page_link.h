#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sudoku/rules/puzzle.h"

namespace qd::sudoku {

inline constexpr std::string_view pageKey = "#sudoku=";

/// What to say if the text in a link is the start of a grid, and no whole one.
std::optional<std::string> WhyCutShort(std::string_view text);

/// The end of a link to the page: the givens if they say it all, and else the packed f-puzzles
/// form.
std::string PageFragment(const variants::Puzzle& puzzle);

}  // namespace qd::sudoku
