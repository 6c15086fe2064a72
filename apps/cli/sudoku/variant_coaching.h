#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/sudoku/batch.h"
#include "sudoku/variant_coach/coach.h"

// What `rate`, `hint` and `explain` share for puzzles of other sizes and rules.
namespace qd::cli {

/// The reply for a puzzle whose givens have no single solution. With `inPlay`, also for one in
/// which an entry or a list of notes rules that solution out.
std::optional<Reply> RefusalToCoachVariant(const sudoku::Record& record, bool inPlay, bool json,
                                           const SearchProgress& progress);

/// The givens and the entries together.
sudoku::variants::Values ValuesOf(const sudoku::variants::Puzzle& puzzle);

/// The puzzle's digits and the steps, as a line of JSON. A whole path also says if it is `solved`.
std::string StepsAsJson(const sudoku::variants::Puzzle& puzzle,
                        const std::vector<sudoku::variants::Step>& steps,
                        std::optional<bool> solved = {});

/// The steps in words, numbered from 1. A supposition has a line for each sentence.
std::string StepsAsList(const std::vector<sudoku::variants::Step>& steps);

std::string TechniqueAsJson(const sudoku::variants::Technique& technique);

}  // namespace qd::cli
