#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/print/booklet.h"

namespace qd::sudoku {

/// The levels of a worksheet, unless others are chosen.
inline constexpr std::array worksheetLevels = {Level::Beginner, Level::Easy, Level::Medium};

/// New puzzles for a booklet, or for worksheets: one page for each pupil.
struct PuzzleOrder {
  int count = 4;
  /// As in BookletOptions.
  int perPage = 4;
  /// At least one. Every page gets the same mix of them, in this order. If a page is too small to
  /// hold them all, the puzzles take them in turn.
  std::vector<Level> levels = {Level::Medium};
  std::uint64_t seed = 0;
  /// As in variants::Wish, which must be possible at each of the levels.
  int size = 9;
  std::vector<std::string> rules;

  bool IsClassic() const;
  /// Why it cannot be met, in words for the user, or nothing if it can.
  std::optional<std::string> WhyImpossible() const;
  /// The levels to take if none are chosen, for its size and rules.
  std::vector<Level> UsualLevels(bool worksheet) const;
  /// The level of a puzzle, counted from 0.
  Level LevelAt(int index) const;
};

/// One puzzle of an order, so that threads can share the work. It is the one that
/// `sudoku generate` gives at that place for its level and the seed.
BookletPuzzle NewPuzzle(const PuzzleOrder& order, int index, CancelToken cancel = {});

/// All of them. Throws Cancelled when asked to stop.
std::vector<BookletPuzzle> NewPuzzles(const PuzzleOrder& order,
                                      const BookletProgress& progress = {},
                                      CancelToken cancel = {});

}  // namespace qd::sudoku
