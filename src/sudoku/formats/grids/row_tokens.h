#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/grids/row.h"

// The pieces of a drawn row.
namespace qd::sudoku::formats {

using TokenList = std::vector<std::string_view>;

inline constexpr std::string_view cellSeparators = " \t,;|!:[]{}";
inline constexpr std::string_view cellMarks = "*#+-^@%&$~<>()=/\\";

/// Nothing if the token is no cell.
std::optional<DrawnCell> ReadCell(std::string_view token);

std::string Joined(std::span<const std::string_view> tokens);

}  // namespace qd::sudoku::formats
