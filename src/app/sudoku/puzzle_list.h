#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/game/new_variant.h"

namespace qd::app {

/// The puzzles of a file or of pasted text.
struct PuzzleList {
  /// A list holds them all in memory.
  static constexpr std::size_t mostPuzzles = 250'000;

  /// At least one.
  std::vector<sudoku::AnyPosition> puzzles;
  /// The first few lines that could not be read, each with its reason; empty if there are none.
  std::string faults;
};

/// Hands bytes to its argument, until that returns false.
using ByteSource = std::function<void(const std::function<bool(std::string_view)>& take)>;

/// Reads every puzzle. Throws std::runtime_error, with the reason, if there is none or too many.
PuzzleList ReadPuzzleList(const ByteSource& source, CancelToken cancel = {});
PuzzleList ReadPuzzleList(std::string_view text, CancelToken cancel = {});

}  // namespace qd::app
