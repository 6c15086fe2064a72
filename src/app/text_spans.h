#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/board/spot.h"

namespace qd::app {

/// A stretch of a text: plain words, or the name of a cell.
struct TextSpan {
  std::string text;
  std::optional<sudoku::Spot> cell;

  bool operator==(const TextSpan&) const = default;
};

/// Cuts a text at each name, such as `r3c4`, of a cell of a board of that size.
std::vector<TextSpan> SpansOf(std::string_view text, int size);

}  // namespace qd::app
