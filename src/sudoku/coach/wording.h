#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "sudoku/coach/candidate_set.h"
#include "sudoku/coach/step.h"

// The phrases and drawing that steps of every technique share.
namespace qd::sudoku {

/// `r1c2`, or `r1c2, r1c5 and r3c4`.
std::string Names(CellSet cells, std::string_view conjunction = "and");
/// `2, 5 and 7`.
std::string Names(DigitSet digits, std::string_view conjunction = "and");
/// `rows 1 and 4`, or `row 1, row 4 and box 5` if they are of several kinds.
std::string Names(const std::vector<House>& houses, std::string_view conjunction = "and");
/// `two` for 2, up to nine.
std::string_view NumberWord(int number);
/// The text with its first letter in upper case, unless it starts with a cell's name.
std::string Capitalised(std::string_view text);

/// `a 5`, `an 8`.
std::string WithArticle(int digit);
/// The sentence that ends many steps: one of `cells` is `digit`, so no cell that sees them all is.
std::string OneOfThem(CellSet cells, int digit);

/// A step's result as a sentence: `Remove 4 from r1c2 and r1c5.` or `Put 4 in r1c2.`
std::string Result(const Step& step);
/// Sets a step's text to its reasons and then its result.
void Say(Step& step, const std::string& reasons);

/// Sets where to look: at a house, at one digit, or at the part of the board that has these cells.
void LookAt(Step& step, House house);
void LookAtDigit(Step& step, int digit);
void LookAround(Step& step, CellSet cells);

/// Marks candidates, and adds their cells to the pattern. A candidate keeps its first role.
void Draw(Step& step, const CandidateSet& candidates, Role role = Role::Pattern);

}  // namespace qd::sudoku
