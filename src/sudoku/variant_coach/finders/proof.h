#pragma once

#include <optional>

#include "sudoku/variant_coach/finders/trial.h"

namespace qd::sudoku::variants::coach {

/// The refutation of the supposition at `start` of a trial that has met a contradiction, with only
/// the facts that this rests on. Nothing if they are more than `mostFacts`. If an inner
/// supposition turns out to play no part, the result is a contradiction of the outer ones.
std::optional<Trial::Entry> Refutation(const Trial& trial, int start, int mostFacts);

}  // namespace qd::sudoku::variants::coach
