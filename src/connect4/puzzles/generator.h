#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/cancellation.h"
#include "common/date.h"
#include "connect4/puzzles/puzzle.h"

namespace qd::connect4 {

/// What a new puzzle is to be. The same wish gives the same puzzle on every machine.
struct PuzzleWish {
  std::uint64_t seed = 0;
  /// What is left open the seed chooses, but a theme alone comes at its easiest level.
  std::optional<PuzzleLevel> level;
  std::optional<PuzzleTheme> theme;
  /// The keys of puzzles that are not to come again.
  std::vector<std::uint64_t> seen;
};

/// Why no puzzle can meet the wish, if none can.
std::optional<std::string> WhyImpossible(const PuzzleWish& wish);

/// A puzzle from a game between two of the computer's levels. Throws std::invalid_argument for a
/// wish that is impossible.
Puzzle GeneratePuzzle(const PuzzleWish& wish, CancelToken cancel = {});

/// The day's puzzle, which gets harder from Monday to Sunday.
PuzzleWish DailyPuzzleWish(Date date);

}  // namespace qd::connect4
