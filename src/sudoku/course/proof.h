#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sudoku/course/picture.h"
#include "sudoku/course/recipe.h"

// Why an answer is right, and why another is not.
namespace qd::sudoku::course {

struct Proof {
  /// Where to start, without the result.
  Caption nudge;
  /// All that the reasons rest on, without the result.
  Picture pattern;
  std::vector<Caption> reasons;
  Caption result;
};

/// How the recipe's technique gives this answer, if any instance of it does.
std::optional<Proof> Prove(const Recipe& recipe, const Setting& setting, SpotDigit answer,
                           CancelToken cancel = {});

/// The same for a Pattern or a Variant, in the words of a coach.
std::optional<Proof> ProveByCoach(const Recipe& recipe, const Setting& setting, SpotDigit answer,
                                  CancelToken cancel);

/// The verdict on an answer that has no proof.
Verdict Refute(const Recipe& recipe, const Setting& setting, SpotDigit answer, CancelToken cancel);

/// That one of the cell's units already has the digit, if one does.
std::optional<Caption> SeenDigit(const Sight& sight, SpotDigit entry);

/// Whether the drill names this cell as the middle of its box, and not by its row and column.
inline bool IsMiddleOfBox(Spot cell) { return cell.Row() % 3 == 1 && cell.Column() % 3 == 1; }

/// The sentence that says in which row, column and box a cell is.
Caption Whereabouts(const Sight& sight, Spot cell);

}  // namespace qd::sudoku::course
