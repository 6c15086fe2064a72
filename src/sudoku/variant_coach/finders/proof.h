#pragma once

#include <optional>

#include "sudoku/variant_coach/finders/trial.h"

namespace qd::sudoku::variants::coach {

/// The refutation of the supposition at `start` of a trial that has met a contradiction, with only
/// the facts that this rests on. Nothing if they are more than `mostFacts`.
std::optional<Trial::Entry> Refutation(const Trial& trial, int start, int mostFacts);

/// The facts of a refutation: not its suppositions, but their contradictions.
int CountFacts(const Finding& refutation);

}  // namespace qd::sudoku::variants::coach
