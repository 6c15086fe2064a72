#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "sudoku/formats/record.h"

// The input's records one by one, on the caller's thread.
namespace qd::cli {

/// Why a variant is a bad record. Empty if it is a good one.
using VariantJudge = std::function<std::string(const sudoku::variants::Puzzle&)>;

/// Hands every record to `visit`, bad ones too, and reports the bad ones and unreadable files on
/// stderr. `idle`, if there is one, is called before each wait for more input.
Exit ForEachRecord(const std::vector<std::string>& inputs, const sudoku::RecordSink& visit,
                   const std::function<void()>& idle, const VariantJudge& judgeVariant);

/// The record of that number, from 1, without reading further. It may be a variant. Throws
/// std::runtime_error with the place and the cause if it is bad or missing.
sudoku::Record ReadNthPuzzle(const std::vector<std::string>& inputs, std::int64_t number);

}  // namespace qd::cli
