#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sudoku/coach/step.h"
#include "sudoku/grid/digit_set.h"

// What a sentence calls cells, digits and houses, and the claims that it makes of them.
namespace qd::sudoku {

/// `r1c2`, or `r1c2, r1c5 and r3c4`.
std::string Names(CellSet cells);
/// `2, 5 and 7`.
std::string Names(DigitSet digits);
/// `rows 1 and 4`, or `row 1, row 4 and box 5` if they are of several kinds.
std::string Names(const std::vector<House>& houses);
/// The same with `or`.
std::string OrNames(CellSet cells);
std::string OrNames(DigitSet digits);
std::string OrNames(const std::vector<House>& houses);

/// `a 5`, `an 8`: a digit as the object of a sentence.
std::string DigitAsObject(int digit);

/// The cells whose names stand in a text.
CellSet CellsNamedIn(std::string_view text);

/// The clause `r1c2 is 5`, or `r1c2 or r1c3 is 5 or 7`.
std::string OneIs(CellSet cells, DigitSet digits);
/// The clause `r1c2 is not 5`.
std::string IsNot(Candidate candidate);
/// The same for several cells: `neither r1c2 nor r1c3 is 5`.
std::string NoneIs(CellSet cells, int digit);

}  // namespace qd::sudoku
