#pragma once

#include "sudoku/coach/finder.h"

namespace qd::sudoku {

/// Which houses a fish is made of.
enum class FishShape : std::uint8_t {
  Basic,    ///< Rows against columns.
  Franken,  ///< Rows and boxes against columns and boxes, with at least one box.
  Mutant,   ///< Any other mixture.
};

/// What keeps a fish from being perfect.
enum class Fins : std::uint8_t {
  None,
  Finned,
  Sashimi,  ///< A basic fish in which a line has at most one candidate that is no fin.
};

/// One of the named kinds of fish.
struct FishKind {
  int size;
  FishShape shape = FishShape::Basic;
  Fins fins = Fins::None;
  /// Two finned fish at once, in the same base houses.
  bool siamese = false;
};

/// `size` base houses whose places for a digit lie, but for fins, in as many cover houses.
/// A finding's size is its number of fins.
bool FindFish(const CandidateState& state, const Sink& sink, FishKind kind);

}  // namespace qd::sudoku
