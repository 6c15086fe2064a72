#pragma once

#include "common/random.h"
#include "sudoku/coach/candidate_state.h"
#include "sudoku/course/course.h"
#include "sudoku/course/recipe.h"

// The positions of examples and drills.
namespace qd::sudoku::course {

/// That of the position on which a lesson's slides are drawn.
inline constexpr std::uint64_t exampleSeed = 1;

/// A position in which the recipe has a right answer. A low `number` asks for a gentle one.
Setting MakeSetting(const Recipe& recipe, int number, std::uint64_t seed, CancelToken cancel = {});

/// A board of plain rules, with the candidates that its digits leave and no notes.
Setting PlainSetting(const DigitGrid& values, const DigitGrid& solution);

/// A full board of plain rules.
DigitGrid FullBoard(int size, Random& random);

/// Empties up to so many cells of a full board, such that these ways fill them again.
DigitGrid Dig(const DigitGrid& solution, Ways ways, int mostBlanks, Random& random);

/// A classic setting, as the coach reads it.
CandidateState StateOf(const Setting& setting);

}  // namespace qd::sudoku::course
