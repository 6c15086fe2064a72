#pragma once

#include "sudoku/formats/grids/row_tokens.h"

namespace qd::sudoku::formats {

/// What is wrong with a line that could not be read as a row; empty if it was not meant as one.
/// `tokens` are those of its pieces that may be cells.
std::string RowFault(std::string_view line, const TokenList& tokens);

}  // namespace qd::sudoku::formats
