#pragma once

#include <cstdint>
#include <string>

#include "cli/sudoku/batch.h"
#include "sudoku/rules/puzzle.h"

namespace qd::cli {

/// What `solve` and `count` learn of a puzzle that has other rules, or that a player has started.
struct RecordTally {
  sudoku::variants::Puzzle puzzle;
  std::int64_t count = 0;
  sudoku::variants::Values solution;
  /// What may explain the count, for stderr.
  std::string remark;
};

/// Such as `r1c1`.
std::string CellName(const sudoku::variants::Rules& rules, int cell);

/// Declares `--candidates`.
void DeclareCandidates(Options& options, bool& candidates);

/// Counts up to the limit. With `candidates`, the player's notes and digits bind.
RecordTally TallyRecord(const sudoku::Record& record, std::int64_t limit, bool candidates,
                        const SearchProgress& progress);

}  // namespace qd::cli
