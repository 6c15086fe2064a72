#pragma once

#include <optional>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/coach/step.h"
#include "sudoku/coach/technique.h"
#include "sudoku/grid/position.h"

namespace qd::sudoku {

class CandidateState;

// These respect the position's notes; a blank cell with none has every legal candidate. They use
// uniqueness only if the givens have exactly one solution, and throw Cancelled when asked to stop.
// They find nothing if the digits leave no solution, or leave one that a list of notes lacks.

/// The easiest step, or nothing if the board is full or no deduction is left.
std::optional<Step> NextStep(const Position& position, CancelToken cancel = {});

/// The easiest step of one technique, whether or not easier techniques have one.
std::optional<Step> NextStep(const Position& position, const Technique& technique,
                             CancelToken cancel = {});

/// One step for each distinct result of a technique, the easiest first.
std::vector<Step> AllSteps(const Position& position, const Technique& technique,
                           CancelToken cancel = {});

/// The easiest step again and again, until the board is full or no deduction is left.
std::vector<Step> Explain(const Position& position, CancelToken cancel = {});

/// Whether the position's digits leave no solution, or leave one that a list of notes lacks.
bool IsSpoilt(const Position& position);

/// Whether a puzzle is known to have exactly one solution.
enum class Uniqueness : bool { Unknown, Proven };

// The same for a caller that follows a puzzle step by step, and knows that it can be solved.

/// The easiest step of any technique that is not only on request.
std::optional<Step> NextStep(const CandidateState& state, Uniqueness uniqueness,
                             CancelToken cancel = {});

/// The same with only its technique and result, for a caller that shows it to nobody.
std::optional<Step> NextBareStep(const CandidateState& state, Uniqueness uniqueness,
                                 CancelToken cancel = {});

/// The easiest step of one technique. Its need for uniqueness is the caller's to check.
std::optional<Step> NextStep(const CandidateState& state, const Technique& technique,
                             CancelToken cancel = {});

}  // namespace qd::sudoku
