#pragma once

#include "sudoku/variant_generator/draft.h"

namespace qd::sudoku::variants::setting {

/// Draws the thermometers, arrows, whispers and renbans of a mix, and changes the solution to fit.
/// No line shares a cell with another, crosses one, or runs alongside itself. Lines come in twins
/// for as long as the grid can be filled round them; then they follow the digits that are there.
void AddLines(Draft& draft, Mix mix, Random& random);

}  // namespace qd::sudoku::variants::setting
