#pragma once

#include <optional>

#include "common/random.h"
#include "sudoku/rules/puzzle.h"

namespace qd::sudoku::variants::setting {

/// A random full grid that obeys the rules, or nothing if the search meets more dead ends than it
/// has patience for. It tries the digits of `near` first, if there are any. Rules that come down to
/// an AnyOf, a MustHold or a Machine are not for it.
///
/// It is not the solver, so that tuning the solver cannot change the puzzle of a seed.
std::optional<Values> Fill(const Rules& rules, Random& random, int patience,
                           const Values& near = {});

}  // namespace qd::sudoku::variants::setting
