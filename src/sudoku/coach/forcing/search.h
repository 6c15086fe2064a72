#pragma once

#include "sudoku/coach/finder.h"
#include "sudoku/coach/forcing/net.h"

namespace qd::sudoku::forcing {

/// The shapes of argument that a search looks for.
struct Arguments {
  /// An assumption leads to a contradiction.
  bool contradictions = false;
  /// Every digit of a cell has the same result.
  bool cells = false;
  /// Every place of a digit in a house has the same result.
  bool houses = false;
  /// A candidate has the same result whether it is true or false.
  bool eitherWay = false;
};

inline constexpr Arguments everyArgument = {true, true, true, true};

/// Offers all that a logic proves by these arguments, with the weight of the proof as its size.
bool Search(const CandidateState& state, const Sink& sink, const Logic& logic, Arguments arguments);

/// Offers the refutation of a net's assumption, and returns whether the sink stopped the search.
bool OfferRefutation(const Sink& sink, const OpenSlots& board, const Net& net, int size);

}  // namespace qd::sudoku::forcing
