#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "common/cancellation.h"
#include "sudoku/generator/symmetry.h"
#include "sudoku/grid/grid.h"
#include "sudoku/grid/level.h"

namespace qd::sudoku {

/// What a new puzzle is to be like. With neither level nor technique it is not graded.
struct Wish {
  std::optional<Level> level;
  /// The name or code of a technique that solving it is to call for; empty for any.
  std::string technique;
  Symmetry symmetry = Symmetry::Rotational;
  /// Whether no symmetric group of givens may be left that could go.
  bool minimal = false;
  /// Whether, over many seeds, no family of techniques is to dominate the level.
  bool varied = false;
};

/// Why no puzzle can meet a wish, in words for the user, or nothing if one can. Answers at once.
std::optional<std::string> WhyImpossible(const Wish& wish);

/// Is told now and then, on the searching thread, how many puzzles a search has tried.
using SearchProgress = std::function<void(std::int64_t tried)>;

/// A puzzle with one solution that meets the wish, the same for a seed everywhere. Throws
/// std::invalid_argument for an impossible wish, Cancelled when asked to stop, and
/// std::runtime_error if a million tries bring no puzzle, as may be when a rare technique is joined
/// with further wishes.
Grid Generate(const Wish& wish, std::uint64_t seed, CancelToken cancel = {},
              const SearchProgress& progress = {});

}  // namespace qd::sudoku
