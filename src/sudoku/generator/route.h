#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/cancellation.h"
#include "sudoku/coach/candidate_state.h"
#include "sudoku/coach/technique.h"
#include "sudoku/grid/level.h"

namespace qd::sudoku {

/// How well a puzzle shows a technique.
enum class Fit : std::uint8_t {
  None,
  Crowded,  ///< It has a step where there is no single.
  Beside,   ///< It has a step where the basic techniques have none, but a hint prefers another.
  Next,     ///< At some point it has the easiest step.
  Hardest,  ///< Also, no hint is harder, and the rating names it if the scale has it.
};

/// Where and how well a puzzle shows a technique.
struct Showing {
  Fit fit = Fit::None;
  /// The board on which the technique has its step; null for Fit::None. It belongs to the route.
  const CandidateState* board = nullptr;
};

/// The best fit that is worth looking for.
Fit BestFit(const Technique& technique);

/// Whether the rating names this technique as the puzzle's hardest.
bool RatingNames(const Grid& puzzle, const Technique& technique, CancelToken cancel = {});

/// The way that hints take through a puzzle with one solution.
class Route {
 public:
  /// Follows hints to the end, or up to and including the first one above `ceiling`.
  Route(const Grid& puzzle, Level ceiling, CancelToken cancel = {});

  /// The level of the hardest hint, whatever the number of givens.
  Level HardestLevel() const;
  /// The technique of the hint with the highest rating; null for a full grid.
  const Technique* Hardest() const;
  /// The best showing of a technique; anything below `least` may come back as Fit::None.
  Showing Show(const Technique& technique, Fit least = Fit::Crowded) const;

 private:
  struct Leg {
    CandidateState before;
    const Technique* technique;
  };

  bool HasStep(const Technique& technique, const CandidateState& board) const;
  bool IsHardest(const Technique& technique) const;

  Grid puzzle_;
  CancelToken cancel_;
  std::vector<Leg> legs_;
};

}  // namespace qd::sudoku
