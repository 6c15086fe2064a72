#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/sudoku/batch.h"
#include "sudoku/coach/step.h"
#include "sudoku/coach/technique.h"

// What the commands `hint`, `explain` and `techniques` share.
namespace qd::cli {

/// As JSON has it.
const char* RoleName(sudoku::Role role);

/// The technique of that name or code. Throws UsageError if there is none.
const sudoku::Technique& TechniqueNamed(const std::string& name);

/// The reply for a position that cannot be coached: its givens have no single solution, or an entry
/// or a list of candidates rules that solution out.
std::optional<Reply> RefusalToCoach(const sudoku::Position& position, bool json);

/// The position's digits and the steps, as a line of JSON.
std::string StepsAsJson(const sudoku::Position& position, const std::vector<sudoku::Step>& steps);

/// A technique as a line of JSON.
std::string TechniqueAsJson(const sudoku::Technique& technique);

/// The steps in words, numbered from 1, each starting on a line of its own.
std::string StepsAsList(const std::vector<sudoku::Step>& steps);

}  // namespace qd::cli
