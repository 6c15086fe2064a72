#pragma once

#include <string>
#include <string_view>

#include "connect4/board/board.h"

namespace qd::connect4 {

inline constexpr std::string_view pageKey = "#connect4=";

/// Such as `#connect4=4453`. Another board than the usual one adds `&size=9x5&connect=5`.
std::string PageFragment(const Board& board);

/// The shape that such a link names, or the other. Throws IllegalMove if it is none.
Shape ShapeInLink(std::string_view link, const Shape& otherwise);

/// The position in a link that has such a fragment. Throws IllegalMove, with the cause.
Board ReadPageLink(std::string_view link);

}  // namespace qd::connect4
